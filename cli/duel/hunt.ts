import { cellAtIndex, indexOfCell } from "@/engine/rules/cell";
import type { Fleet } from "@/engine/rules/fleet";
import type { RuleSet } from "@/engine/rules/rule-set";
import { type BySeat, opponentOf, type Seat } from "@/engine/rules/seat";
import { nextShot, type Report, type Shot } from "@/engine/rules/shot";
import { turnAfter } from "@/engine/rules/turns";

/**
 * One shooter against one fleet. Neither side of a match affects the other's shots, so a match is two hunts side by
 * side. `lastTurn` is the turn in which it would sink the fleet, or have its fault.
 */
export type Hunt = { cells: Uint8Array; hasFailed: boolean; lastTurn: number };

export const unplayed: Hunt = { cells: new Uint8Array(), hasFailed: true, lastTurn: 0 };

const failedHuntShots = 100;

export function huntOf(rules: RuleSet, shots: readonly Report[], hasFailed: boolean): Hunt {
  const turnsEnded = (hasFailed ? shots : shots.slice(0, -1)).filter(({ result }) => !rules.turns.goesOnAfter(result));
  return {
    cells: Uint8Array.from(shots, ({ cell }) => indexOfCell(cell)),
    hasFailed,
    lastTurn: turnsEnded.length + 1,
  };
}

export function shotsTaken({ cells, hasFailed }: Hunt): number {
  return hasFailed ? failedHuntShots : cells.length;
}

/** The hunt that ends first decides. If neither was played, both have lost. */
export function winnerOf(hunts: BySeat<Hunt>): Seat | null {
  if (hunts.every((hunt) => hunt === unplayed)) return null;
  const first = hunts[0].lastTurn <= hunts[1].lastTurn ? 0 : 1;
  return hunts[first].hasFailed ? opponentOf(first) : first;
}

/** The shots of the match in which each seat makes its hunt. */
export function interleave(rules: RuleSet, fleets: BySeat<Fleet>, hunts: BySeat<Hunt>): Shot[] {
  const shots: Shot[] = [];
  const fired: [number, number] = [0, 0];
  for (;;) {
    const seat = turnAfter(rules, shots);
    const { cells, hasFailed } = hunts[seat];
    const index = cells[fired[seat]];
    if (index === undefined) return shots;
    shots.push(nextShot(rules, fleets, shots, cellAtIndex(index)));
    fired[seat] += 1;
    if (fired[seat] === cells.length && !hasFailed) return shots;
  }
}
