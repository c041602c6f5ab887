// Works out form, wins and records from the matches that are already stored. An upgrade's migration orders it.

import { setImmediate } from "node:timers/promises";
import { and, asc, eq, gt, inArray, isNotNull, lte, ne, type SQL, sql, sum } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Database } from "@/db/connection";
import { ladderForms, ladderRecords, periodWins } from "@/db/schema/leaderboards";
import { matches, seats } from "@/db/schema/matches";
import { ratings } from "@/db/schema/ratings";
import type { Ladder } from "@/engine/ladder";
import { isPlaced } from "@/engine/ladder";
import { winningHunt } from "@/engine/rules/match";
import { readMatches } from "@/server/core/matches/read-matches";
import { lockUsers } from "@/server/core/users/lock-users";
import type { Job } from "@/server/runtime/jobs";
import { pendingJobs, scheduleJob } from "@/server/runtime/jobs";
import { sharedRead } from "@/server/runtime/shared-read";
import { inTransaction } from "@/server/runtime/transaction";
import type { RankedResult } from "./results";
import { gainsOf, noForm } from "./results";

type Played = Omit<RankedResult, "isPlaced"> & { userId: string; ladder: Ladder; opponentId: string };

const playersPerRun = 25;
/** A run takes fewer players if they have more results than this, though always one. */
const resultsPerRun = 1000;
const rowsPerStatement = 100;
/** A match is committed a moment after the time at which it ended. */
const commitMarginMs = 60_000;

/** Each run takes the next few players, in the order of their ids. */
export const recountJob: Job<{ after?: string }> = {
  kind: "recount-ladders",
  timeLimitMs: 10 * 60_000,
  mostTries: 100,
  atOnce: 1,
  async run(runtime, { key, input: { after } }) {
    const players = await runtime.db
      .select({ id: ratings.userId, games: sum(ratings.games).mapWith(Number) })
      .from(ratings)
      .where(after ? gt(ratings.userId, after) : undefined)
      .groupBy(ratings.userId)
      .orderBy(ratings.userId)
      .limit(playersPerRun);
    let results = 0;
    const ids = players.flatMap(({ id, games }, index) => {
      results += games;
      return index === 0 || results <= resultsPerRun ? id : [];
    });
    if (ids.length === 0) return;

    // Only what has just ended is read under the players' locks, since their matches cannot end meanwhile.
    const settledAt = runtime.now() - commitMarginMs;
    const settled = await readPlayed(runtime.db, ids, lte(seats.finishedAt, settledAt));
    await inTransaction(runtime, async (tx) => {
      const remaining = (await lockUsers(tx, ids)).filter(({ kind }) => kind !== "deleted").map(({ id }) => id);
      const played = [...settled, ...(await readPlayed(tx, ids, gt(seats.finishedAt, settledAt)))];
      await forgetPlayers(tx, ids);
      await storeTallies(
        tx,
        tally(
          played.filter(({ userId }) => remaining.includes(userId)),
          runtime.config.timeZone,
        ),
      );
      await scheduleJob(runtime, tx, recountJob, { key, input: { after: ids.at(-1) } });
    });
  },
};

/** While it is, some players' past is missing. */
export const isRecounting = sharedRead(1000, async ({ db }) => (await pendingJobs(db, recountJob)).length > 0);

export async function forgetPlayers(tx: Database, ids: readonly string[]): Promise<void> {
  for (const table of [ladderForms, periodWins, ladderRecords])
    await tx.delete(table).where(inArray(table.userId, ids));
}

/** Their ranked results, oldest first. */
async function readPlayed(db: Database, userIds: string[], when: SQL): Promise<Played[]> {
  const other = alias(seats, "other");
  const rows = await db
    .select({
      userId: sql<string>`${seats.userId}`,
      ladder: sql<Ladder>`${matches.ladder}`,
      matchId: seats.matchId,
      endedAt: sql`${seats.finishedAt}`.mapWith(matches.createdAt),
      isUnlisted: seats.isUnlisted,
      won: sql<boolean>`${seats.won}`,
      wonBy: matches.wonBy,
      rating: sql<number>`${seats.ratingAfter}`,
      opponentId: sql<string>`coalesce(${other.userId}::text, ${other.level})`,
      opponentRating: sql<number>`${other.ratingBefore}`,
    })
    .from(seats)
    .innerJoin(matches, eq(matches.id, seats.matchId))
    .innerJoin(other, and(eq(other.matchId, seats.matchId), ne(other.seat, seats.seat)))
    .where(and(inArray(seats.userId, userIds), isNotNull(matches.ladder), when))
    .orderBy(asc(seats.finishedAt), seats.matchId);

  const hunts = new Map<string, number | null>();
  const sinkings = rows.filter(({ won, wonBy }) => won && wonBy === "sinking").map(({ matchId }) => matchId);
  for (const ids of inParts(sinkings)) {
    for (const { id, match } of await readMatches(db, ids)) hunts.set(id, winningHunt(match));
    // The embedded database answers without giving the event loop a turn, and shots must get in between.
    await setImmediate();
  }
  return rows.map((row) => ({ ...row, hunt: (row.won && hunts.get(row.matchId)) || null }));
}

type Tallies = {
  forms: Map<string, typeof ladderForms.$inferSelect>;
  wins: Map<string, typeof periodWins.$inferSelect>;
  records: Map<string, typeof ladderRecords.$inferSelect>;
};

function tally(played: readonly Played[], timeZone: string): Tallies {
  const { forms, wins, records }: Tallies = { forms: new Map(), wins: new Map(), records: new Map() };
  const careers = new Map<string, { games: number; met: Set<string> }>();
  for (const { userId, ladder, opponentId, ...result } of played) {
    const [player, key] = [{ userId, ladder }, `${userId} ${ladder}`];
    const { games, met } = careers.get(key) ?? { games: 0, met: new Set<string>() };
    careers.set(key, { games: games + 1, met: met.add(opponentId) });
    const placed = isPlaced(ladder, games + 1, met.size);
    const gains = gainsOf(forms.get(key) ?? noForm, { ...result, isPlaced: placed }, timeZone);

    forms.set(key, { ...player, ...gains.form });
    for (const period of gains.wins) {
      const at = `${key} ${period.period} ${period.firstDay}`;
      wins.set(at, { ...player, ...period, wins: (wins.get(at)?.wins ?? 0) + 1 });
    }
    for (const record of gains.records) {
      const best = records.get(`${key} ${record.kind}`);
      if (!best || record.merit > best.merit) records.set(`${key} ${record.kind}`, { ...player, ...record });
    }
  }
  return { forms, wins, records };
}

async function storeTallies(tx: Database, { forms, wins, records }: Tallies): Promise<void> {
  for (const rows of inParts([...forms.values()])) await tx.insert(ladderForms).values(rows);
  for (const rows of inParts([...wins.values()])) await tx.insert(periodWins).values(rows);
  for (const rows of inParts([...records.values()])) await tx.insert(ladderRecords).values(rows);
}

function* inParts<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += rowsPerStatement)
    yield items.slice(start, start + rowsPerStatement);
}
