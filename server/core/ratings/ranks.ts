import { and, count, eq, gt, not, type SQL, sql } from "drizzle-orm";
import { ratings } from "@/db/schema/ratings";
import { activeDays, type Ladder, type Order } from "@/engine/ladder";
import { dayMs, periodsAt } from "@/server/runtime/calendar";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";

export type Board = { ladder: Ladder; by: Order };

export const scoreColumns = { rating: ratings.shown, today: ratings.dayWins, week: ratings.weekWins };

/** Whoever last played at this time or before is left off the lists. */
export function activeSince(now: number): number {
  return now - activeDays * dayMs;
}

/** Wins count whether or not a player is placed. */
export function listedOn({ config, now }: Runtime, { ladder, by }: Board, placed: boolean): SQL | undefined {
  const { day, week } = periodsAt(now(), config.timeZone);
  // The zeros are written out, so that the planner can match them to the partial indexes.
  const conditions = {
    rating: and(eq(ratings.placed, placed), gt(ratings.playedAt, activeSince(now()))),
    today: and(eq(ratings.day, day), sql`${ratings.dayWins} > 0`),
    week: and(eq(ratings.week, week), sql`${ratings.weekWins} > 0`),
  };
  return and(eq(ratings.ladder, ladder), not(ratings.hidden), conditions[by]);
}

type Histogram = { score: number; players: number }[];

/** A short list is counted for each request. A longer one is counted in the background, and its ranks lag a little. */
const countedEachTimeUpTo = 2000;
const recountAfterMs = 10_000;
const tooOldAfterMs = 5 * 60_000;

const countsOf = perRuntime(() => new Map<string, { histogram: Histogram; at: number }>());

/** Gives the rank of any score. Equal scores share a rank. */
export async function ranksOn(runtime: Runtime, board: Board): Promise<(score: number) => number> {
  const kept = countsOf(runtime).get(keyOf(board));
  const ageMs = runtime.now() - (kept?.at ?? 0);
  const isUsable = kept && ageMs < tooOldAfterMs;
  if (isUsable && ageMs >= recountAfterMs) {
    kept.at = runtime.now();
    runtime.timers.after(0, async () => void (await recount(runtime, board)));
  }
  const histogram = isUsable ? kept.histogram : await recount(runtime, board);
  return (score) => histogram.reduce((rank, step) => (step.score > score ? rank + step.players : rank), 1);
}

function keyOf({ ladder, by }: Board): string {
  return `${ladder} ${by}`;
}

async function recount(runtime: Runtime, board: Board): Promise<Histogram> {
  const score = scoreColumns[board.by];
  const at = runtime.now();
  const histogram = await runtime.db
    .select({ score, players: count() })
    .from(ratings)
    .where(listedOn(runtime, board, true))
    .groupBy(score);
  const listed = histogram.reduce((sum, { players }) => sum + players, 0);
  if (listed > countedEachTimeUpTo) countsOf(runtime).set(keyOf(board), { histogram, at });
  else countsOf(runtime).delete(keyOf(board));
  return histogram;
}
