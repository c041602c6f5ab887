import type { Seat } from "../rules/seat";
import { chanceText } from "./grade";
import type { Review } from "./review";
import { isComparable } from "./story";
import { type Audience, voiceOf } from "./voice";

/** `index` is the shot's. */
export type TurningPoint = { index: number; sentence: string };

/** A game with no swing this large was decided by no one shot. */
const leastSwing = 0.05;
const deeds = { miss: "missed at", hit: "hit at", sunk: "sank a ship at" };

/** The largest swing to the winner since they were last behind. Null if the shots did not leave them ahead. */
export function turningPointOf(review: Review, winner: Seat | null, audience: Audience): TurningPoint | null {
  if (winner === null || !isComparable(review)) return null;
  const chanceAfter = (count: number, seat: Seat): number => {
    const first = review.winChances[count] ?? 0;
    return seat === 0 ? first : 1 - first;
  };
  const swingOf = (index: number): number => chanceAfter(index + 1, winner) - chanceAfter(index, winner);
  const lastBehind = review.winChances.findLastIndex((_, count) => chanceAfter(count, winner) < 0.5);
  const [index] = [...review.shots.keys()]
    .filter((each) => each >= lastBehind && swingOf(each) >= leastSwing)
    .sort((one, other) => swingOf(other) - swingOf(one));
  const shot = index === undefined ? undefined : review.shots[index];
  if (index === undefined || !shot) return null;

  const seat = audience.you ?? winner;
  const [before, after] = [index, index + 1].map((count) => chanceText(chanceAfter(count, seat)));
  const deed = `${voiceOf(audience, shot.seat).Who} ${deeds[shot.result]} ${shot.cell}`;
  const swing = `${seat === winner ? "rose" : "fell"} from ${before} to ${after}`;
  return { index, sentence: `${deed}, and ${voiceOf(audience, seat).whose} chance to win ${swing}.` };
}
