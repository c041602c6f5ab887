// What other processes use, from Linux's /proc.

import { readdirSync, readFileSync } from "node:fs";

const msPerTick = 10;

function statOf(pid: number | string): number[] {
  try {
    const text = readFileSync(`/proc/${pid}/stat`, "utf8");
    return text
      .slice(text.lastIndexOf(")") + 2)
      .split(" ")
      .map(Number);
  } catch {
    return [];
  }
}

/** With all its threads and children, living or dead. */
export function cpuMsOf(pid: number): number {
  const children = readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .map(statOf)
    .filter((stat) => stat[1] === pid);
  return (
    msPerTick * [statOf(pid), ...children].flatMap((stat) => stat.slice(11, 15)).reduce((sum, ticks) => sum + ticks, 0)
  );
}

/** Resident now, or the most that it has ever been. */
export function megabytesOf(pid: number, figure: "VmRSS" | "VmHWM" = "VmRSS"): number {
  return Number(readFileSync(`/proc/${pid}/status`, "utf8").match(new RegExp(`${figure}:\\s+(\\d+)`))?.[1]) / 1024;
}
