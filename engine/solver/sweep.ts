// Looks ahead while hunting. Supposing that every shot misses, the rest of the hunt is a fixed list of cells, and its
// cost is the expected number of shots until each ship has been hit once:
//
//     Σ over shots of (1 − Π over ships of the chance that the shots so far have hit that ship).
//
// Taking the likeliest cell each time leaves gaps that each need a shot of their own. Costing whole lists sees that.

import { largestBoard } from "../rules/cell";
import { cellCount, cellInSlot, newPlaceTable, type PlaceTable, startsThrough } from "./lines";

export type Hunt = {
  fresh: PlaceTable;
  /** The different lengths afloat, and how many ships there are of each. */
  lengths: readonly number[];
  copies: readonly number[];
  /** By length, the chance that a given ship has no hit on it yet. */
  unhit: readonly number[];
  /** What a first hit on each length is worth, and each cell's score by those worths. */
  worth: readonly number[];
  scores: Float64Array;
};

export function colourOf(cell: number): number {
  return ((cell % largestBoard) + Math.floor(cell / largestBoard)) % 2;
}

/** How much more a cell counts, in a list that leans to its colour. */
const colourLead = 0.15;

const unswept = newPlaceTable();
const scoresLeft = new Float64Array(cellCount);
const leanings = [0, 1, null].map((colour) =>
  Float64Array.from({ length: cellCount }, (_, cell) => Number(colourOf(cell) === colour)),
);

/** The cost of the list that starts at `first` and goes on greedily, leaning to one colour of the checkerboard or to none. */
export function sweepCost(
  { fresh, lengths, copies, unhit, worth, scores }: Hunt,
  first: number,
  colour: number | null,
): number {
  for (const length of lengths) unswept[length]!.set(fresh[length]!);
  scoresLeft.set(scores);
  const leaning = leanings[colour ?? 2]!;
  const found = unhit.map((share) => 1 - share);
  let cost = 0;

  for (let cell = first; cell >= 0; cell = bestCell(leaning)) {
    let allFound = 1;
    for (const length of lengths) {
      const chances = unswept[length]!;
      const through = startsThrough[length]![cell]!;
      let swept = 0;
      let places = 0;
      for (let index = 0; index < through.length; index += 1) {
        const start = through[index]!;
        const chance = chances[start]!;
        if (chance === 0) continue;
        chances[start] = 0;
        swept += chance;
        places += 1;
        for (let slot = start; slot < start + length; slot += 1)
          scoresLeft[cellInSlot[slot]!]! -= chance * worth[length]!;
      }
      found[length]! += swept / copies[length]!;
      for (let copy = 0; copy < copies[length]!; copy += 1) allFound *= found[length]!;
      // A first hit that leaves the ship many ways to lie costs misses to finish.
      cost += (swept * (places - 1)) / length;
    }
    cost += 1 - allFound;
  }
  return cost;
}

/** Below this, a score is only what rounding has left of 0. */
const nothing = 1e-12;

function bestCell(leaning: Float64Array): number {
  const scores = scoresLeft;
  let best = -1;
  let bestScore = nothing;
  for (let cell = 0; cell < scores.length; cell += 1) {
    const score = scores[cell]! * (1 + colourLead * leaning[cell]!);
    if (score <= bestScore) continue;
    best = cell;
    bestScore = score;
  }
  return best;
}
