import type { Outcome } from "./match";
import { type BySeat, bySeat } from "./seat";

/** The wins in a run of rematches, by the seats of its latest match. */
export type Score = BySeat<number>;

/** `before` is null for the first match of a series. */
export function scoreAfter(before: Score | null, outcome: Outcome | null): Score {
  return bySeat((seat) => (before?.[seat] ?? 0) + Number(outcome?.winner === seat));
}

/** A rematch swaps the seats, and each player takes their wins along. */
export function swapped<Value>([first, second]: BySeat<Value>): BySeat<Value> {
  return [second, first];
}
