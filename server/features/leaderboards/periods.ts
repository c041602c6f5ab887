import { and, asc, desc, gt, lt } from "drizzle-orm";
import { periodWins } from "@/db/schema/leaderboards";
import type { Ladder, Period } from "@/engine/ladder";
import { makeDate, periodAround } from "@/server/runtime/calendar";
import type { Runtime } from "@/server/runtime/runtime";
import { firstDayOf, listedWins, usernameOf } from "./board";

export type PeriodSpan = { first: string; last: string };

/** A period of a ladder, and the nearest on each side in which anybody won. The current one is always a `next`. */
export type PeriodView = PeriodSpan & {
  isCurrent: boolean;
  previous: (PeriodSpan & { wins: number; winners: string[]; hasMoreWinners: boolean }) | null;
  next: PeriodSpan | null;
};

const winnersNamed = 2;

function spanOf(period: Period, day: number): PeriodSpan {
  const { first, last } = periodAround(period, day);
  return { first: makeDate(first), last: makeDate(last) };
}

export async function viewPeriod(
  runtime: Runtime,
  { ladder, by, date }: { ladder: Ladder; by: Period; date?: number },
): Promise<PeriodView> {
  const { db } = runtime;
  const { firstDay, wins, userId } = periodWins;
  const [first, current] = [firstDayOf(runtime, by, date), firstDayOf(runtime, by)];
  const listed = listedWins(runtime, ladder, by);
  const [earlier, [later]] = await Promise.all([
    db
      .select({ firstDay, wins, username: usernameOf(userId) })
      .from(periodWins)
      .where(and(listed, lt(firstDay, first)))
      .orderBy(desc(firstDay), desc(wins), desc(userId))
      .limit(winnersNamed + 1)
      .prepare("last_winners")
      .execute(),
    first < current
      ? db
          .select({ firstDay })
          .from(periodWins)
          .where(and(listed, gt(firstDay, first)))
          .orderBy(asc(firstDay))
          .limit(1)
      : [],
  ]);

  const [best] = earlier;
  const winners = earlier.filter((row) => row.firstDay === best?.firstDay && row.wins === best.wins);
  return {
    ...spanOf(by, first),
    isCurrent: first === current,
    previous: best
      ? {
          ...spanOf(by, best.firstDay),
          wins: best.wins,
          winners: winners.slice(0, winnersNamed).map(({ username }) => username),
          hasMoreWinners: winners.length > winnersNamed,
        }
      : null,
    next: first === current ? null : spanOf(by, later?.firstDay ?? current),
  };
}
