import { and, count, eq, not, notInArray, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { rowsOf } from "@/db/rows";
import { periodWins } from "@/db/schema/leaderboards";
import { ratings } from "@/db/schema/ratings";
import { users } from "@/db/schema/users";
import type { Ladder, Order, Period } from "@/engine/ladder";
import { ladders } from "@/engine/ladder";
import type { Histogram } from "@/server/core/ratings/ranks";
import { histogramOf, listedByRating, ratingHistogram } from "@/server/core/ratings/ranks";
import { dayAt, periodAround } from "@/server/runtime/calendar";
import type { Runtime } from "@/server/runtime/runtime";
import { sharedRead } from "@/server/runtime/shared-read";
import { leaderboardRefusals } from "./refusals";

/** One list of a ladder. For wins, `date` is any day of the period, and today unless it is given. */
export type Board = { ladder: Ladder; by: Order; date?: number };

/** Of the period that has this day in it, or else of the current one. */
export function firstDayOf({ now, config }: Runtime, period: Period, date?: number): number {
  const today = dayAt(now(), config.timeZone);
  const { first } = periodAround(period, date ?? today);
  if (first > today) throw leaderboardRefusals.periodNotYet();
  return first;
}

/** For a query: this player is neither banned nor taken off the ladders. */
export function isListable({ db }: Runtime, ladder: Ladder, userId: PgColumn): SQL {
  const hidden = db
    .select({ userId: ratings.userId })
    .from(ratings)
    .where(and(eq(ratings.ladder, ladder), sql`${ratings.hidden}`));
  return notInArray(userId, hidden);
}

/** Picks the wins of the players who may be listed, in all periods of one length. */
export function listedWins(runtime: Runtime, ladder: Ladder, period: Period): SQL | undefined {
  const { userId } = periodWins;
  return and(eq(periodWins.ladder, ladder), eq(periodWins.period, period), isListable(runtime, ladder, userId));
}

/** For the first few rows of a long list. For a join, Postgres would first make room to remember every player's. */
export function usernameOf(userId: PgColumn): SQL<string> {
  return sql`(select named.username from ${users} named where named.id = ${userId})`;
}

/** How a board is read: its columns in the order of its index, who is on it, and how their scores are spread. */
export type Listing = {
  score: PgColumn;
  userId: PgColumn;
  isByWins: boolean;
  where: SQL | undefined;
  histogram(): Promise<Histogram>;
};

/** Wins count whether or not a player is placed. */
export function listingOf(runtime: Runtime, { ladder, by, date }: Board, placed: boolean): Listing {
  if (by === "rating") {
    if (date !== undefined) throw leaderboardRefusals.dateNeedsPeriod();
    const where = listedByRating(runtime, ladder, placed);
    const histogram = (): Promise<Histogram> => ratingHistogram(runtime, ladder);
    return { score: ratings.shown, userId: ratings.userId, isByWins: false, where, histogram };
  }
  const first = firstDayOf(runtime, by, date);
  const where = and(listedWins(runtime, ladder, by), eq(periodWins.firstDay, first));
  const read = (): Promise<Histogram> =>
    runtime.db
      .select({ score: periodWins.wins, players: count() })
      .from(periodWins)
      .where(where)
      .groupBy(periodWins.wins);
  const histogram = (): Promise<Histogram> => histogramOf(runtime, `${ladder} ${by} ${first}`, read);
  return { score: periodWins.wins, userId: periodWins.userId, isByWins: true, where, histogram };
}

/** Those on which anybody has played who may be listed. */
export const laddersInUse = sharedRead(1000, async ({ db }): Promise<Ladder[]> => {
  const isUsed = (ladder: Ladder): SQL =>
    sql`exists (select from ${ratings} where ${and(eq(ratings.ladder, ladder), not(ratings.hidden))})`;
  const each = ladders.map((ladder) => sql`select ${ladder}::text as ladder where ${isUsed(ladder)}`);
  const used = await rowsOf<{ ladder: Ladder }>(db, sql.join(each, sql` union all `));
  return ladders.filter((ladder) => used.some((row) => row.ladder === ladder));
});
