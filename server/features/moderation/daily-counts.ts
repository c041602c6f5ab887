import { and, gte, inArray, lt, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { hasOwnRules, matches } from "@/db/schema/matches";
import { users } from "@/db/schema/users";
import { endings } from "@/engine/rules/match";
import { presetNames } from "@/engine/rules/rule-set";
import { matchOrigins } from "@/server/core/matches/hooks";
import { dayAt, dayMs, makeDate, parseDate, startOfDay } from "@/server/runtime/calendar";
import type { Runtime } from "@/server/runtime/runtime";
import { sharedRead } from "@/server/runtime/shared-read";

/** A day runs from midnight in the site's time zone. */
export type DayCount = { day: string; signUps: number; matches: number };

const shownDays = 30;

async function countDay(runtime: Runtime, day: string): Promise<DayCount> {
  const { db, config } = runtime;
  const midnight = (later: number): number => startOfDay(parseDate(day) + later, config.timeZone);
  const fallsInDay = (time: PgColumn): SQL | undefined => and(gte(time, midnight(0)), lt(time, midnight(1)));
  // True of every finished match. Naming each column before the time in its index lets Postgres seek the day.
  const isReplay = and(
    inArray(matches.origin, matchOrigins.handlers(runtime)),
    inArray(matches.wonBy, endings),
    inArray(matches.hasBot, [false, true]),
    inArray(matches.isUnlisted, [false, true]),
  );
  const countUnder = (rules: SQL): Promise<number> =>
    db.$count(matches, and(rules, isReplay, fallsInDay(matches.endedAt)));
  return {
    day,
    signUps: await db.$count(users, and(sql`${users.kind} = 'member'`, fallsInDay(users.createdAt))),
    matches: (await countUnder(inArray(matches.rules, presetNames))) + (await countUnder(hasOwnRules)),
  };
}

// A day that is over is counted once.
const countPastDay = sharedRead(shownDays * dayMs, countDay);
const countToday = sharedRead(5000, countDay);

/** Oldest first. The days are counted one at a time, so that this never takes the connections that play needs. */
export async function dailyCounts(runtime: Runtime): Promise<DayCount[]> {
  const counts = [];
  for (let back = shownDays - 1; back >= 0; back -= 1) {
    const day = makeDate(dayAt(runtime.now(), runtime.config.timeZone) - back);
    counts.push(await (back === 0 ? countToday : countPastDay)(runtime, day));
  }
  return counts;
}
