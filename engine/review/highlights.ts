// What makes a match that ended by sinking worth watching. For every kind, the lowest score is the best.

import type { Seat } from "@/engine/rules/seat";
import { opponentOf } from "@/engine/rules/seat";
import type { WeighedReview } from "./review";

export const highlightKinds = ["comeback", "close", "short", "aim", "upset"] as const;
export type HighlightKind = (typeof highlightKinds)[number];

/** A kind that the match does not stand for is left out. */
export type Scores = Partial<Record<HighlightKind, number>>;

/** Under these, the reason would not be true: no comeback from 45%, and no upset by five points. */
const mostChanceOfComeback = 0.3;
const mostMarginOfClose = 5;
const leastGapOfUpset = 25;

/** `short` is the winner's shots. `upset` is their rating less the loser's, where it was ranked. */
export function scoresOfResult(winnersShots: number, ratingGap: number | null): Scores {
  return { short: winnersShots, ...(ratingGap !== null && ratingGap <= -leastGapOfUpset && { upset: ratingGap }) };
}

/** `comeback` is the winner's lowest chance to win, `close` the margin in shots, and `aim` what the winner's cost. */
export function scoresOfReview({ players, winChances }: WeighedReview, winner: Seat): Scores {
  const [own, other] = [players[winner], players[opponentOf(winner)]];
  const lowest = Math.min(...winChances.map((chance) => (winner === 0 ? chance : 1 - chance)));
  const margin = other.shots + other.left - own.shots;
  return {
    aim: own.aim,
    ...(lowest <= mostChanceOfComeback && { comeback: lowest }),
    ...(margin <= mostMarginOfClose && { close: margin }),
  };
}
