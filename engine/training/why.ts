// Why one cell is better than another, in a sentence that a player can check by counting on the board.

import { chanceText } from "../review/chance-text";
import type { Cell } from "../rules/cell";
import { fitsOf, touchingHits } from "../rules/fits";
import { openHits, type Position, shipsAfloat } from "../rules/position";

export type Chances = Partial<Record<Cell, number>>;

/** The places where the afloat ships fit. While a ship is damaged, only those that lie on a hit count. */
export function waysIn(position: Position): Cell[][] {
  const hits = openHits(position);
  return shipsAfloat(position)
    .flatMap((ship) => fitsOf(position, ship))
    .filter((cells) => hits.length === 0 || cells.some((cell) => hits.includes(cell)));
}

export function countOver(ways: readonly Cell[][], cell: Cell): number {
  return ways.filter((cells) => cells.includes(cell)).length;
}

/** A hit whose ship lies on `cell` too, whichever way it fits. */
export function hitForcing(position: Position, ways: readonly Cell[][], cell: Cell): Cell | undefined {
  return openHits(position).find((hit) => ways.every((cells) => !cells.includes(hit) || cells.includes(cell)));
}

function subjectOf(position: Position): string {
  const afloat = shipsAfloat(position);
  const [only] = afloat.length === 1 ? afloat : [];
  if (only) return `The ${only.ship} fits`;
  return openHits(position).length > 0 ? "A damaged ship fits" : "Between them, the ships afloat fit";
}

/** `other` is less likely than `best`. Where counting one ship at a time would mislead, it speaks of whole fleets. */
export function whyBetter(position: Position, chances: Chances, best: Cell, other: Cell): string {
  const all = waysIn(position);
  const [ways, otherWays] = [countOver(all, best), countOver(all, other)];
  const forcing = hitForcing(position, all, best);
  const [chance = 0, otherChance = 0] = [chances[best], chances[other]];
  const touching = touchingHits(position);
  const opening = touching ? `No ship fits on both ${touching.join(" and ")}, so two ships touch there. ` : "";

  if (forcing) return `${opening}Whichever way the ship on ${forcing} lies, it covers ${best}.`;
  if (ways > otherWays) {
    const rest = otherWays === 0 ? `not at all over ${other}` : `over ${other} in ${otherWays}`;
    return `${opening}${subjectOf(position)} over ${best} in ${ways === 1 ? "1 way" : `${ways} ways`}, and ${rest}.`;
  }
  const share = otherChance === 0 ? "none" : chanceText(otherChance);
  return `${opening}Of the whole fleets that agree with these shots, ${chanceText(chance)} have a ship on ${best}, and ${share} on ${other}.`;
}
