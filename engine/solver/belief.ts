import { cellCount, newPlaceTable, type PlaceTable, spreadOverCells } from "./lines";

/**
 * Where the afloat ships are. Each number is how many ships of that length are expected in that place: under
 * `wounded` if the place covers an open hit, and under `fresh` if not.
 */
export type Belief = {
  /** How many fleets agree with the shots, or their weight. At 0 the position is impossible, and the tables are empty. */
  total: number;
  fresh: PlaceTable;
  wounded: PlaceTable;
};

export function emptyBelief(): Belief {
  return { total: 0, fresh: newPlaceTable(), wounded: newPlaceTable() };
}

/** Turns tables of counts into tables of chances. */
export function normalize(belief: Belief): Belief {
  if (belief.total === 0) return emptyBelief();
  for (const byStart of [...belief.fresh, ...belief.wounded]) {
    for (let start = 0; start < byStart.length; start += 1) byStart[start]! /= belief.total;
  }
  return belief;
}

/** Each belief counts by its share, and the shares need not add up to 1. */
export function blend(parts: readonly { belief: Belief; share: number }[]): Belief {
  const blended = emptyBelief();
  for (const { belief, share } of parts) {
    blended.total += share;
    for (const kind of ["fresh", "wounded"] as const) {
      for (const [length, byStart] of belief[kind].entries()) {
        const sums = blended[kind][length]!;
        for (let start = 0; start < sums.length; start += 1) sums[start]! += share * byStart[start]!;
      }
    }
  }
  return normalize(blended);
}

/** By cell, the chance that a ship from these tables lies there. */
export function cellChances(...tables: PlaceTable[]): Float64Array {
  const chances = new Float64Array(cellCount);
  for (const table of tables)
    for (const [length, byStart] of table.entries()) spreadOverCells(chances, byStart, length, 1);
  return chances;
}
