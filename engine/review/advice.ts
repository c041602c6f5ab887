// What a player could do better: the lesson whose shots cost them the most.

import type { Seat } from "../rules/seat";
import { sum } from "../statistics";
import type { Lesson } from "./lesson";
import type { ReviewedShot } from "./review";

/** So many `shots` teach it, and together they cost `cost`. `example` is the index of the worst, and `lesson` is that shot's. */
export type Advice = { lesson: Lesson; shots: number; cost: number; example: number };

/** In shots. A lesson that cost less is not worth a player's attention. */
export const leastCostOfAdvice = 1;

export function adviceFor(
  shots: readonly Pick<ReviewedShot, "seat" | "aimCost" | "lessons">[],
  seat: Seat,
): Advice | null {
  const worstFirst = shots
    .flatMap(({ aimCost, lessons, ...shot }, index) =>
      shot.seat === seat ? lessons.map((lesson) => ({ lesson, index, aimCost })) : [],
    )
    .sort((one, other) => other.aimCost - one.aimCost);
  const [worst] = worstFirst
    .map(({ lesson, index }) => {
      const alike = worstFirst.filter((other) => other.lesson.kind === lesson.kind);
      return { lesson, example: index, shots: alike.length, cost: sum(alike.map(({ aimCost }) => aimCost)) };
    })
    .sort((one, other) => other.cost - one.cost);
  return worst && worst.cost >= leastCostOfAdvice ? worst : null;
}
