import { type BySeat, type Seat, withSeat } from "./seat";

export type TimeControl = { placeMs: number; shotMs: number; reserveMs: number };

export const clockNames = ["fast", "standard", "relaxed"] as const;
export type ClockName = (typeof clockNames)[number];

export const fastControl: TimeControl = { placeMs: 45_000, shotMs: 6000, reserveMs: 30_000 };
export const standardControl: TimeControl = { placeMs: 90_000, shotMs: 20_000, reserveMs: 60_000 };
export const relaxedControl: TimeControl = { placeMs: 600_000, shotMs: 120_000, reserveMs: 600_000 };

/** How long a match with no time control may lie untouched. */
export const idleLimitMs = 24 * 60 * 60 * 1000;

/** Times are milliseconds since the epoch. The reserves are as they stood when this turn, or placing, began. */
export type Clock = { startedAt: number; reserveMs: BySeat<number> };

export function startClock(control: TimeControl | null, now: number): Clock {
  const reserveMs = control?.reserveMs ?? 0;
  return { startedAt: now, reserveMs: [reserveMs, reserveMs] };
}

/** `turn` is null while fleets are being placed. */
export function deadlineOf(control: TimeControl | null, clock: Clock, turn: Seat | null): number {
  if (!control) return clock.startedAt + idleLimitMs;
  return clock.startedAt + (turn === null ? control.placeMs : control.shotMs + clock.reserveMs[turn]);
}

/** Ends a seat's turn, and starts the next. The reserve pays for whatever the shot took beyond its own time. */
export function pressClock(control: TimeControl | null, clock: Clock, seat: Seat, tookMs: number, now: number): Clock {
  const overtime = control ? Math.max(0, tookMs - control.shotMs) : 0;
  return { startedAt: now, reserveMs: withSeat(clock.reserveMs, seat, Math.max(0, clock.reserveMs[seat] - overtime)) };
}

/** The standard clock is a setting. These are the same on every site. */
export const fixedControls = { fast: fastControl, relaxed: relaxedControl };

/** Any control that is not a fixed one counts as standard. */
export function clockNameOf(control: TimeControl | null): ClockName {
  const is = ({ shotMs, reserveMs }: TimeControl): boolean =>
    control?.shotMs === shotMs && control.reserveMs === reserveMs;
  return is(fastControl) ? "fast" : is(relaxedControl) ? "relaxed" : "standard";
}
