import { and, desc, eq, gt, isNotNull, ne, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Database } from "@/db/connection";
import { searches } from "@/db/schema/lobby";
import { seats } from "@/db/schema/matches";
import type { RankedRules } from "@/engine/ladder";
import { botRules } from "@/engine/ladder";
import { lockForAdmission } from "@/server/core/matches/admission";
import { refuseIfBotHasPlayedEnough } from "@/server/core/matches/bot-allowance";
import { matchRefusals } from "@/server/core/matches/refusals";
import type { Viewer } from "@/server/core/users/session";
import { batched } from "@/server/runtime/batched";
import type { Runtime } from "@/server/runtime/runtime";
import { inTransaction } from "@/server/runtime/transaction";
import { cooldownOf } from "./cooldown";

export const lapseMs = 15_000;

/** A search whose player has not been seen for a while has lapsed, and nothing brings it back. */
export function stillSearching(now: number): SQL {
  return gt(searches.seenAt, now - lapseMs);
}

export type SearchRequest = { rules: readonly RankedRules[]; newOpponent?: boolean };

type Joiner = { userId: string; rules: RankedRules[]; avoidUserId: string | null };

const join = batched<Joiner, null>((runtime, joiners) =>
  inTransaction(runtime, async (tx) => {
    const admission = await lockForAdmission(
      tx,
      joiners.map(({ userId }) => userId),
    );
    const now = runtime.now();
    const refusals = joiners.map(
      ({ userId }) =>
        admission.refusalOf({ userIds: [userId], kind: "clocked", ranked: true }) ??
        (runtime.config.limitsApply ? cooldownOf(admission.userOf(userId), now) : null),
    );

    // Of two tabs that join together, the later has the last word.
    const admitted = new Map(joiners.filter((_, index) => !refusals[index]).map((joiner) => [joiner.userId, joiner]));
    if (admitted.size === 0) return refusals;
    const joinedAt = sql`case when ${stillSearching(now)} then ${searches.joinedAt} else excluded.joined_at end`;
    await tx
      .insert(searches)
      .values([...admitted.values()].map((joiner) => ({ ...joiner, joinedAt: now, seenAt: now })))
      .onConflictDoUpdate({
        target: searches.userId,
        set: { rules: sql`excluded.rules`, avoidUserId: sql`excluded.avoid_user_id`, seenAt: now, joinedAt },
      })
      .prepare("join")
      .execute();
    return refusals;
  }),
);

/** Joining again changes what the player accepts, and keeps their place in the queue. */
export async function startSearch(
  runtime: Runtime,
  viewer: Viewer,
  { rules, newOpponent }: SearchRequest,
): Promise<void> {
  if (viewer.kind === "bot" && rules.some((name) => name !== botRules)) throw matchRefusals.botsHaveOneLadder();
  await refuseIfBotHasPlayedEnough(runtime, viewer);
  const avoidUserId = newOpponent ? await lastOpponentId(runtime.db, viewer.id) : null;
  await join(runtime, { userId: viewer.id, rules: [...new Set(rules)], avoidUserId });
  runtime.bus.publish(`lobby:${viewer.id}`);
}

export async function endSearch(runtime: Runtime, viewer: Viewer): Promise<void> {
  await runtime.db.delete(searches).where(eq(searches.userId, viewer.id));
  runtime.bus.publish(`lobby:${viewer.id}`);
}

async function lastOpponentId(db: Database, userId: string): Promise<string | null> {
  const other = alias(seats, "other");
  const [last] = await db
    .select({ userId: other.userId })
    .from(seats)
    .innerJoin(other, and(eq(other.matchId, seats.matchId), ne(other.seat, seats.seat)))
    .where(and(eq(seats.userId, userId), isNotNull(seats.finishedAt)))
    .orderBy(desc(seats.finishedAt))
    .limit(1);
  return last?.userId ?? null;
}

export function countSearching({ db, now }: Runtime): Promise<number> {
  return db.$count(searches, stillSearching(now()));
}

/** A query for the ids of the users whose search was seen after this time. */
export function searchersSince(db: Database, time: number): SQL {
  return db.select({ id: searches.userId }).from(searches).where(gt(searches.seenAt, time)).getSQL();
}
