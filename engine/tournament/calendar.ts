// A league's days. They are the organiser's, so a round ends at one time of day whatever the clocks do meanwhile.

import { TZDate } from "@date-fns/tz";

export type Calendar = { from: number; timeZone: string; skipsWeekends: boolean };

export function isWeekend(time: number, timeZone: string): boolean {
  return new TZDate(time, timeZone).getDay() % 6 === 0;
}

/** The end of so many days, at the time of day of `from`. */
export function afterDays({ from, timeZone, skipsWeekends }: Calendar, days: number): number {
  const date = new TZDate(from, timeZone);
  let passed = days;
  if (skipsWeekends) {
    passed = 0;
    for (let counted = 0; counted < days; ) {
      passed += 1;
      if (((date.getDay() + passed) % 7) % 6 !== 0) counted += 1;
    }
  }
  // In one step, since an hour that a change of the clocks leaves out would shift every day after it.
  date.setDate(date.getDate() + passed);
  return date.getTime();
}
