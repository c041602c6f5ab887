// The site's days, which change at midnight in its time zone. A day is a number, counted from 1 January 1970.

import { TZDate, tzOffset } from "@date-fns/tz";
import type { Period } from "@/engine/ladder";

export const dayMs = 24 * 60 * 60_000;

export function dayAt(time: number, timeZone: string): number {
  return Math.floor((time + tzOffset(timeZone, new Date(time)) * 60_000) / dayMs);
}

/** The first and the last day of the period that this day is in. A week starts on Monday. */
export function periodAround(period: Period, day: number): { first: number; last: number } {
  if (period === "today") return { first: day, last: day };
  const date = new Date(day * dayMs);
  if (period === "week") {
    const first = day - ((date.getUTCDay() + 6) % 7);
    return { first, last: first + 6 };
  }
  return {
    first: day + 1 - date.getUTCDate(),
    last: Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + 1, 0) / dayMs,
  };
}

/** Where the clocks change, a day is an hour longer or shorter than the others. */
export function startOfDay(day: number, timeZone: string): number {
  return new TZDate(1970, 0, 1 + day, timeZone).getTime();
}

/** Such as 2027-01-31. */
export function makeDate(day: number): string {
  return new Date(day * dayMs).toISOString().slice(0, 10);
}

export function parseDate(date: string): number {
  return Date.parse(date) / dayMs;
}

export function isTimeZone(name: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone: name }));
  } catch {
    return false;
  }
}
