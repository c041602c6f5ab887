// A ship of length n lies on every n-th diagonal, so firing at all of one such set of diagonals finds it. For the
// destroyer these are the two colours of a checkerboard. A hunt that keeps to one set is shorter than one that does not.

import { boardSize } from "../rules/cell";
import { type Survey, shortestUnfound } from "./survey";

export type Diagonals = {
  /** How many cells are left to fire at in the set that has the fewest. */
  fewest: number;
  /** By how many cells the best set through this cell beats the best that does not pass through it. */
  leadAt(cell: number): number;
};

export function diagonalsOf(survey: Survey): Diagonals {
  const length = shortestUnfound(survey);
  if (length === null) return { fewest: 0, leadAt: () => 0 };
  const setsThrough = (cell: number): number[] => {
    const [column, row] = [cell % boardSize, Math.floor(cell / boardSize)];
    return [(column + row) % length, length + ((column + boardSize - 1 - row) % length)];
  };
  const counts = new Array<number>(2 * length).fill(0);
  for (const [cell, chance] of survey.fresh[length]!.entries())
    if (chance > 0) for (const set of setsThrough(cell)) counts[set]! += 1;

  return {
    fewest: Math.min(...counts),
    leadAt(cell) {
      const own = setsThrough(cell);
      return Math.min(...counts.filter((_, set) => !own.includes(set))) - Math.min(...own.map((set) => counts[set]!));
    },
  };
}
