import { mean, standardError } from "@/engine/statistics";

/** "44.05 ± 0.06": the mean and its standard error. */
export function meanWithError(values: readonly number[], decimals: number): string {
  return `${mean(values).toFixed(decimals)} ± ${standardError(values).toFixed(decimals)}`;
}

export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((one, other) => one - other);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? Number.NaN;
}

/** The milliseconds of CPU that `work` takes, which other programs disturb less than they do the time that passes. */
export function cpuMs(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
