export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** Of the mean. One value says nothing of its spread, and gives 0. */
export function standardError(values: readonly number[]): number {
  const centre = mean(values);
  const squares = sum(values.map((value) => (value - centre) ** 2));
  return Math.sqrt(squares / Math.max(1, values.length - 1) / values.length);
}
