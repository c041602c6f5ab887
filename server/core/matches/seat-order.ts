import { randomInt } from "node:crypto";

export type SeatTally = { firedFirst: number; firedSecond: number };

/** The computer counts as having fired first in half of its matches, so it evens out the player's share. */
export const computerTally: SeatTally = { firedFirst: 1, firedSecond: 1 };

/** A share and not a count, or a veteran would fire second against every newer player. */
function shareFirst({ firedFirst, firedSecond }: SeatTally): number {
  return firedFirst + firedSecond === 0 ? 0.5 : firedFirst / (firedFirst + firedSecond);
}

/** Whoever has fired first less often takes seat 0. A coin settles a tie. */
export function firesFirst(one: SeatTally, other: SeatTally): boolean {
  return (shareFirst(one) - shareFirst(other) || randomInt(2) - 0.5) < 0;
}
