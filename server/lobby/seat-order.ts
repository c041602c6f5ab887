import { randomInt } from "node:crypto";
import type { BySeat } from "@/engine/rules/seat";

type Tally = { firedFirst: number; firedSecond: number };

/** The computer counts as having fired first in half of its matches, so it evens out the player's share. */
export const computerTally: Tally = { firedFirst: 1, firedSecond: 1 };

/** A share and not a count, or a veteran would fire second against every newer player. */
function shareFirst({ firedFirst, firedSecond }: Tally): number {
  return firedFirst + firedSecond === 0 ? 0.5 : firedFirst / (firedFirst + firedSecond);
}

/** Whoever has fired first less often takes seat 0. A coin settles a tie. */
export function seatOrder<Player extends Tally>(one: Player, other: Player): BySeat<Player> {
  const lead = shareFirst(one) - shareFirst(other) || randomInt(2) - 0.5;
  return lead < 0 ? [one, other] : [other, one];
}
