import { formatters, type Words } from "./words";

export function dateIn({ locale }: Words, time: string, options: Intl.DateTimeFormatOptions): string {
  return formatters.getDateTimeFormat(locale, options).format(new Date(time));
}

export function longDate(t: Words, time: string, timeZone: string): string {
  return dateIn(t, time, { day: "numeric", month: "short", year: "numeric", timeZone });
}

export function dayAndTime(t: Words, time: string, timeZone: string): string {
  // Node and browsers differ in the commas that they put between these parts, which would break hydration.
  const day = dateIn(t, time, { weekday: "short", day: "numeric", month: "short", timeZone }).replace(",", "");
  return t("time.dayAndTime", { day, time: dateIn(t, time, { timeStyle: "short", timeZone }) });
}

/** Null after 30 days, when the date says more. */
export function timeAgo(t: Words, time: string, now: number): string | null {
  const minutes = Math.floor((now - Date.parse(time)) / 60_000);
  if (minutes < 1) return t("time.justNow");
  const ago = formatters.getRelativeTimeFormat(t.locale);
  if (minutes < 60) return ago.format(-minutes, "minute");
  if (minutes < 24 * 60) return ago.format(-Math.floor(minutes / 60), "hour");
  const days = Math.floor(minutes / (24 * 60));
  return days < 30 ? ago.format(-days, "day") : null;
}
