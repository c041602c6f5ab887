import type { BySeat, Seat } from "@/engine/rules/seat";
import { type Score, scoreAfter, swapped } from "@/engine/rules/series";
import { refusal } from "@/server/refusals/refusal";
import { type Holder, type StoredMatch, seatOf } from "./stored-match";

/** Who sits where in a rematch, with what score. `seat` is the asking player's. */
export type NextInSeries = { holders: BySeat<Holder>; score: Score; seat: Seat };

export function nextInSeries(played: StoredMatch, userId: string): NextInSeries {
  const next = { ...played, holders: swapped(played.holders) };
  const seat = seatOf(next, userId);
  if (seat === null) throw refusal("didNotPlay");
  if (played.match.phase !== "finished") throw refusal("rematchNeedsResult");
  return { holders: next.holders, score: swapped(scoreAfter(played.score, played.match.outcome)), seat };
}
