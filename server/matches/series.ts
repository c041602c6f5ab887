import type { BySeat, Seat } from "@/engine/rules/seat";
import { type Score, scoreAfter, swapped } from "@/engine/rules/series";
import { Refusal } from "../runtime/refusal";
import { type Holder, type StoredMatch, seatOf } from "./stored-match";

/** Who sits where in a rematch, with what score. `seat` is the asking player's. */
export type NextInSeries = { holders: BySeat<Holder>; score: Score; seat: Seat };

export function nextInSeries(played: StoredMatch, userId: string): NextInSeries {
  const next = { ...played, holders: swapped(played.holders) };
  const seat = seatOf(next, userId);
  if (seat === null) throw new Refusal("not_a_player", "You did not play in this match.");
  if (played.match.phase !== "finished") throw new Refusal("wrong_phase", "Only a finished match has a rematch.");
  return { holders: next.holders, score: swapped(scoreAfter(played.score, played.match.outcome)), seat };
}
