import type { Game } from "../record/game";
import { opponentOf, type Seat } from "../rules/seat";
import { adviceFor, lessonOf } from "./advice";
import type { Review } from "./review";
import { turningPointOf } from "./turning-point";
import { type Audience, voiceOf } from "./voice";

/** `index` is the shot's, and `note` says why it mattered, or what it teaches. */
export type KeyShot = { index: number; title: string; note: string };

const mostKeyShots = 4;

/** Whose shots a review is there to improve: the reader's own, or else the loser's. */
export function learnerOf({ winner }: Pick<Game, "winner">, { you }: Audience): Seat {
  return you ?? opponentOf(winner ?? 1);
}

/** The shots that mattered, in the order in which they were fired: the turning point, the costliest, and an example of the advice. */
export function keyShotsOf(
  game: Pick<Game, "rules" | "shots" | "winner">,
  review: Review,
  audience: Audience,
): KeyShot[] {
  const costliestOf = (seat: Seat): KeyShot[] =>
    review.players[seat].costliest.map((index, place) => ({
      index,
      title: place === 0 ? `${voiceOf(audience, seat).Whose} costliest shot` : "A costly shot",
      note: lessonOf(game, review, index)?.tip ?? "",
    }));
  const turn = turningPointOf(review, game.winner, audience);
  const learner = learnerOf(game, audience);
  const [own, others] = [costliestOf(learner), costliestOf(opponentOf(learner))];
  const advice = adviceFor(game, review, learner);
  const byWeight = [
    ...(turn ? [{ index: turn.index, title: "Turning point", note: turn.sentence }] : []),
    ...own.slice(0, 1),
    ...(advice ? [{ index: advice.example, title: "A shot to learn from", note: advice.tip }] : []),
    ...others.slice(0, 1),
    ...own.slice(1),
    ...others.slice(1),
  ];
  return byWeight
    .filter(({ index }, place) => byWeight.findIndex((other) => other.index === index) === place)
    .slice(0, mostKeyShots)
    .sort((one, other) => one.index - other.index);
}
