import { type Message, message } from "./message";

const unitMs = { day: 86_400_000, hour: 3_600_000, minute: 60_000, second: 1000 };

type Unit = keyof typeof unitMs;

function inUnit(unit: Unit, ms: number, round: (count: number) => number): Message {
  return message(`time.${unit}`, { count: round(Math.max(0, ms) / unitMs[unit]) });
}

/** In whole minutes where it has no odd seconds, and otherwise in seconds. */
export function duration(ms: number): Message {
  return inUnit(ms > 0 && ms % unitMs.minute === 0 ? "minute" : "second", ms, Math.ceil);
}

/** Rounded, in the largest unit that fits at least twice or exactly once: "3 days", "40 minutes", "1 hour". */
export function roughDuration(ms: number): Message {
  const unit = (["day", "hour", "minute"] as const).find((one) => ms >= 2 * unitMs[one] || ms === unitMs[one]);
  return inUnit(unit ?? "second", ms, Math.round);
}

/** Rounded up, so that whoever waits this long is not refused again. */
export function timeToWait(ms: number): Message {
  return inUnit(ms > unitMs.minute ? "minute" : "second", Math.max(ms, unitMs.second), Math.ceil);
}

/** For a time that may be long, such as a ban's: to the nearest of the largest unit that fits. */
export function timeSpan(ms: number): Message {
  if (ms < unitMs.hour) return timeToWait(ms);
  const hours = Math.round(ms / unitMs.hour);
  return inUnit(hours >= 24 ? "day" : "hour", hours * unitMs.hour, Math.round);
}

/** Rounded up, so that 0:00 means that the time is gone. */
export function minutesAndSeconds(ms: number): string {
  const seconds = Math.ceil(Math.max(0, ms) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
