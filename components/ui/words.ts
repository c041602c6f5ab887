const locale = "en-GB";
const plurals = new Intl.PluralRules(locale);
const lists = new Intl.ListFormat(locale);
const relativeTimes = new Intl.RelativeTimeFormat(locale);

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString(locale)} ${plurals.select(count) === "one" ? noun : plural}`;
}

/** As in a sentence: "A1, B2 and C3". */
export function listed(items: readonly string[]): string {
  return lists.format(items);
}

/** With a real minus sign, which is as wide as the plus. */
export function signed(value: number, decimals = 0): string {
  const size = Math.abs(value).toFixed(decimals);
  return `${value < 0 && Number(size) > 0 ? "−" : "+"}${size}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** Rounded up, so that 0:00 means that the time is gone. */
export function minutesAndSeconds(ms: number): string {
  const seconds = Math.ceil(Math.max(0, ms) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function longDate(time: string, timeZone: string): string {
  return new Date(time).toLocaleDateString(locale, {
    day: "numeric",
    month: "short",
    year: "numeric",
    timeZone,
  });
}

/** Null after 30 days, when the date says more. */
export function timeAgo(time: string, now: number): string | null {
  const minutes = Math.floor((now - Date.parse(time)) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return relativeTimes.format(-minutes, "minute");
  if (minutes < 24 * 60) return relativeTimes.format(-Math.floor(minutes / 60), "hour");
  const days = Math.floor(minutes / (24 * 60));
  return days < 30 ? relativeTimes.format(-days, "day") : null;
}

/** In whole minutes where it has no odd seconds, and otherwise in seconds. */
export function duration(ms: number): string {
  const [unit, unitMs] = ms > 0 && ms % 60_000 === 0 ? ["minute", 60_000] : ["second", 1000];
  return Math.ceil(Math.max(0, ms) / unitMs).toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" });
}

/** To the nearest of the largest unit that it has two of, or exactly one: "3 days", "40 minutes". */
export function roughDuration(ms: number): string {
  const units = [
    ["day", 86_400_000],
    ["hour", 3_600_000],
    ["minute", 60_000],
  ] as const;
  const [unit, unitMs] = units.find(([, size]) => ms >= 2 * size || ms === size) ?? ["second", 1000];
  return Math.round(ms / unitMs).toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" });
}

export function dayAndTime(time: string, timeZone: string): string {
  const day = new Date(time).toLocaleDateString(locale, { weekday: "short", day: "numeric", month: "short", timeZone });
  // Joined here, since Node and browsers differ in the comma that they would put between the parts.
  return `${day.replace(",", "")}, ${new Date(time).toLocaleTimeString(locale, { timeStyle: "short", timeZone })}`;
}

const ordinals = new Intl.PluralRules(locale, { type: "ordinal" });
const ordinalEndings: Record<string, string> = { one: "st", two: "nd", few: "rd" };

export function ordinal(place: number): string {
  return `${place}${ordinalEndings[ordinals.select(place)] ?? "th"}`;
}
