import { and, count, eq, isNotNull, ne, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Database } from "@/db/connection";
import { seats } from "@/db/schema/matches";
import { isSeatShownTo } from "@/server/core/matches/unlisted";
import { requireMember } from "@/server/core/users/find-member";
import type { Viewer } from "@/server/core/users/session";
import type { Runtime } from "@/server/runtime/runtime";
import { type HabitMaps, habitMapsOf } from "./habit-maps";
import { type RatingHistory, ratingHistoryOf } from "./rating-history";

export type Tally = { wins: number; losses: number };

/** Over a player's finished matches, ranked or not, but for unlisted ones that the viewer may not find. */
export type Career = {
  record: Tally;
  /** `current` is negative in a run of losses. */
  streaks: { current: number; longest: number };
  accuracy: { mean: number; matches: number } | null;
  /** The viewer's own wins and losses against this player. */
  headToHead: Tally | null;
  history: RatingHistory;
  maps: HabitMaps;
};

export async function getCareer({ db }: Runtime, viewer: Viewer | null, username: string): Promise<Career> {
  const { id } = await requireMember(db, username);
  const finished = and(eq(seats.userId, id), isNotNull(seats.finishedAt), isSeatShownTo(viewer));
  const totalling = db
    .select({
      results: sql<
        string | null
      >`string_agg(case when ${seats.won} then 'W' else 'L' end, '' order by ${seats.finishedAt})`,
      // By shots, so that a match resigned after two counts for little.
      accuracy:
        sql`sum(${seats.accuracy}::float8 * ${seats.reviewedShots}) / nullif(sum(${seats.reviewedShots}), 0)`.mapWith(
          Number,
        ),
      reviewed: count(seats.accuracy),
    })
    .from(seats)
    .where(finished);
  const [[totals], met, history, maps] = await Promise.all([
    totalling,
    viewer && viewer.id !== id ? headToHead(db, finished, viewer.id) : null,
    ratingHistoryOf(db, viewer, id),
    habitMapsOf(db, finished),
  ]);
  return {
    ...recordIn(totals?.results ?? ""),
    accuracy: totals?.reviewed ? { mean: totals.accuracy, matches: totals.reviewed } : null,
    headToHead: met,
    history,
    maps,
  };
}

/** `results` has a W or an L for each match, oldest first. */
function recordIn(results: string): Pick<Career, "record" | "streaks"> {
  const runs = results.match(/W+|L+/g) ?? [];
  const winning = runs.filter((run) => run.startsWith("W")).map(({ length }) => length);
  const wins = winning.reduce((sum, length) => sum + length, 0);
  const last = runs.at(-1) ?? "";
  return {
    record: { wins, losses: results.length - wins },
    streaks: {
      current: last.startsWith("L") ? -last.length : last.length,
      longest: winning.reduce((most, length) => Math.max(most, length), 0),
    },
  };
}

async function headToHead(db: Database, finished: SQL | undefined, viewerId: string): Promise<Tally> {
  const own = alias(seats, "own");
  const rows = await db
    .select({ won: own.won, matches: count() })
    .from(seats)
    .innerJoin(own, and(eq(own.matchId, seats.matchId), ne(own.seat, seats.seat), eq(own.userId, viewerId)))
    .where(finished)
    .groupBy(own.won);
  const matchesWhere = (won: boolean): number => rows.find((row) => row.won === won)?.matches ?? 0;
  return { wins: matchesWhere(true), losses: matchesWhere(false) };
}
