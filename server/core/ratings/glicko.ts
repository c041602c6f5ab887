import glicko2 from "glicko2-lite";
import { startingRating } from "@/engine/ladder";
import { dayMs } from "@/server/runtime/calendar";

export type Rating = { rating: number; deviation: number; volatility: number };
export type Game = { opponent: Pick<Rating, "rating" | "deviation">; won: boolean };

/** Less uncertain than in chess: luck is most of one game, so the whole ladder spans a few hundred points. */
export const newRating: Rating = { rating: startingRating, deviation: 150, volatility: 0.03 };

const tau = 0.5;
/** Rating points to a unit of Glicko-2's own scale, in which volatility is given. */
const scale = 173.7178;
const weekMs = 7 * dayMs;

/** A computer level's strength is measured, and does not change. */
export function fixedRating(rating: number): Rating {
  return { rating, deviation: 0, volatility: 0 };
}

/** One rating period. */
export function rate({ rating, deviation, volatility }: Rating, games: readonly Game[]): Rating {
  const results = games.map(({ opponent, won }): [number, number, number] => [
    opponent.rating,
    opponent.deviation,
    won ? 1 : 0,
  ]);
  const next = glicko2(rating, deviation, volatility, results, { tau });
  return { rating: next.rating, deviation: next.rd, volatility: next.vol };
}

/** Each whole week away is a rating period with no games. */
export function afterIdling({ rating, deviation, volatility }: Rating, idleMs: number): Rating {
  const weeks = Math.floor(Math.max(0, idleMs) / weekMs);
  const grown = Math.sqrt(deviation ** 2 + weeks * (volatility * scale) ** 2);
  return { rating, deviation: Math.min(grown, newRating.deviation), volatility };
}
