// A ship of length n lies on every n-th diagonal, so firing at all of one such set of diagonals finds it. For the
// destroyer these are the two colours of a checkerboard. A hunt that keeps to one set is shorter than one that does not.

import { largestBoard } from "../rules/cell";
import { cellCount } from "./lines";
import { type Survey, shortestUnfound } from "./survey";

export type Diagonals = {
  /** How many cells are left to fire at in the set that has the fewest. */
  fewest: number;
  /** By cell: by how many cells the best set through it beats the best that does not pass through it. */
  leads: Float64Array;
};

export function diagonalsOf(survey: Survey): Diagonals {
  const length = shortestUnfound(survey);
  const leads = new Float64Array(cellCount);
  if (length === null) return { fewest: 0, leads };
  const rising = (cell: number): number => ((cell % largestBoard) + Math.floor(cell / largestBoard)) % length;
  const falling = (cell: number): number =>
    length + (((cell % largestBoard) + largestBoard - 1 - Math.floor(cell / largestBoard)) % length);
  const counts = new Array<number>(2 * length).fill(0);
  for (let cell = 0; cell < cellCount; cell += 1) {
    if (survey.fresh[length]![cell] === 0) continue;
    counts[rising(cell)]! += 1;
    counts[falling(cell)]! += 1;
  }

  const fewestFirst = [...counts.keys()].sort((one, other) => counts[one]! - counts[other]!);
  for (let cell = 0; cell < cellCount; cell += 1) {
    const [one, other] = [rising(cell), falling(cell)];
    leads[cell] =
      counts[fewestFirst.find((set) => set !== one && set !== other)!]! - Math.min(counts[one]!, counts[other]!);
  }
  return { fewest: Math.min(...counts), leads };
}
