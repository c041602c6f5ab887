// The site's days, which change at midnight in its time zone. A day is a number, counted from 1 January 1970.

import { TZDate, tzOffset } from "@date-fns/tz";

export const dayMs = 24 * 60 * 60_000;

export function dayAt(time: number, timeZone: string): number {
  return Math.floor((time + tzOffset(timeZone, new Date(time)) * 60_000) / dayMs);
}

/** A week starts on Monday, and day 0 was a Thursday. */
export function periodsAt(time: number, timeZone: string): { day: number; week: number } {
  const day = dayAt(time, timeZone);
  return { day, week: Math.floor((day + 3) / 7) };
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
