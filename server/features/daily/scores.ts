import { and, between, count, eq, exists, gt, isNotNull, isNull, ne, or, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { dailyAttempts } from "@/db/schema/daily";
import { seats } from "@/db/schema/matches";
import { users } from "@/db/schema/users";
import { mostShotsOfForeknowledge } from "@/engine/training/foreknowledge";
import type { Viewer } from "@/server/core/users/session";
import { makeDate } from "@/server/runtime/calendar";
import type { Runtime } from "@/server/runtime/runtime";
import { attemptOf, shotCount } from "./attempt";
import { firstDay, today } from "./days-fleet";
import { dailyRefusals } from "./refusals";

export type DailyScores = {
  /** Of everyone who has finished with a score that luck can explain, and the viewer. The fewest shots come first. */
  histogram: { shots: number; players: number }[];
  /** Members whom the viewer has played. */
  rivals: { username: string; shots: number }[];
};

const mostRivals = 30;

/** Only for someone who has finished. */
export async function scoresOfDay({ db }: Runtime, userId: string, day: number): Promise<DailyScores> {
  const isFinisher = (await db.$count(dailyAttempts, and(attemptOf(userId, day), dailyAttempts.isDone))) > 0;
  if (!isFinisher) throw dailyRefusals.dailyUnfinished();
  const isShown = or(gt(shotCount, mostShotsOfForeknowledge), eq(dailyAttempts.userId, userId));
  const finished = and(eq(dailyAttempts.day, day), dailyAttempts.isDone, isShown);
  const own = alias(seats, "own");
  const hasMet = db
    .select({ one: sql`1` })
    .from(own)
    .innerJoin(seats, and(eq(seats.matchId, own.matchId), ne(seats.seat, own.seat)))
    .where(and(eq(own.userId, userId), isNotNull(own.finishedAt), eq(seats.userId, users.id)));
  const [histogram, rivals] = await Promise.all([
    db
      .select({ shots: shotCount, players: count() })
      .from(dailyAttempts)
      .where(finished)
      .groupBy(shotCount)
      .orderBy(shotCount),
    db
      .select({ username: sql<string>`${users.username}`, shots: shotCount })
      .from(dailyAttempts)
      .innerJoin(
        users,
        and(
          eq(users.id, dailyAttempts.userId),
          eq(users.kind, "member"),
          isNull(users.bannedAt),
          eq(users.isOffLadders, false),
        ),
      )
      .where(and(finished, exists(hasMet)))
      .orderBy(shotCount, users.username)
      .limit(mostRivals),
  ]);
  return { histogram, rivals };
}

/** `shots` is 0 on a day that the viewer has not begun. */
export type DailyDay = { date: string; shots: number; done: boolean };

const daysListed = 7;

/** The week that ends with `last`, oldest first, less any days before the site began. */
export async function listDays(runtime: Runtime, viewer: Viewer | null, last: number): Promise<DailyDay[]> {
  const first = Math.max(last - daysListed + 1, await firstDay(runtime));
  const attempts = viewer
    ? await runtime.db
        .select({ day: dailyAttempts.day, shots: shotCount, done: dailyAttempts.isDone })
        .from(dailyAttempts)
        .where(and(eq(dailyAttempts.userId, viewer.id), between(dailyAttempts.day, first, last)))
    : [];
  return Array.from({ length: Math.min(last, today(runtime)) - first + 1 }, (_, offset) => {
    const { shots = 0, done = false } = attempts.find(({ day }) => day === first + offset) ?? {};
    return { date: makeDate(first + offset), shots, done };
  });
}
