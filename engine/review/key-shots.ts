import type { Game } from "../record/game";
import { opponentOf, type Seat } from "../rules/seat";
import { type Advice, adviceFor } from "./advice";
import { isWeighed } from "./is-weighed";
import type { Review } from "./review";
import { type TurningPoint, turningPointOf } from "./turning-point";

/** `index` is the shot's. */
export type KeyShot = { index: number } & (
  | { kind: "turningPoint"; turningPoint: TurningPoint }
  | { kind: "advice"; advice: Advice }
  | { kind: "costliest" | "luckiest" | "unluckiest" }
);

const mostKeyShots = 5;

/** Whose shots a review is there to improve: the reader's own, or else the loser's. */
export function learnerOf({ winner }: Pick<Game, "winner">, you: Seat | null): Seat {
  return you ?? opponentOf(winner ?? 1);
}

/** The shots that mattered most to `learner`, in the order in which they were fired. */
export function keyShotsOf(
  game: Pick<Game, "rules" | "shots" | "winner" | "by">,
  review: Review,
  learner: Seat,
): KeyShot[] {
  const marked = (kind: "costliest" | "luckiest" | "unluckiest", index: number | null | undefined): KeyShot[] =>
    typeof index === "number" ? [{ kind, index }] : [];
  const [own, other] = [review.players[learner], review.players[opponentOf(learner)]];
  const turningPoint = turningPointOf(game, review);
  const advice = isWeighed(review) && adviceFor(review.shots, learner);
  const byWeight: KeyShot[] = [
    ...(turningPoint ? [{ kind: "turningPoint" as const, index: turningPoint.index, turningPoint }] : []),
    ...(advice ? [{ kind: "advice" as const, index: advice.example, advice }] : []),
    ...marked("costliest", own.costliest[0]),
    ...marked("luckiest", own.luckiest),
    ...marked("unluckiest", own.unluckiest),
    ...marked("luckiest", other.luckiest),
    ...marked("costliest", other.costliest[0]),
  ];
  return byWeight
    .filter(({ index }, place) => byWeight.findIndex((each) => each.index === index) === place)
    .slice(0, mostKeyShots)
    .sort((one, another) => one.index - another.index);
}
