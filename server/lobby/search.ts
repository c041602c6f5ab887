import { and, desc, eq, gt, isNotNull, ne, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Database } from "@/db/connection";
import { searches } from "@/db/schema/lobby";
import { seats } from "@/db/schema/matches";
import type { RuleSetName } from "@/engine/rules/rule-set";
import { lockUsers } from "../accounts/lock-users";
import type { Viewer } from "../accounts/session";
import { refuseIfPlaying } from "../matches/live-match";
import type { Runtime } from "../runtime/runtime";
import { refuseIfCoolingDown } from "./cooldown";

export const lapseMs = 15_000;

/** A search whose player has not been seen for a while has lapsed, and nothing brings it back. */
export function stillSearching(now: number): SQL {
  return gt(searches.seenAt, now - lapseMs);
}

export type SearchRequest = { rules: readonly RuleSetName[]; newOpponent?: boolean };

/** Joining again changes what the player accepts, and keeps their place in the queue. */
export async function startSearch(runtime: Runtime, viewer: Viewer, request: SearchRequest): Promise<void> {
  const now = runtime.now();
  await runtime.db.transaction(async (tx) => {
    const [user] = await lockUsers(tx, [viewer.id]);
    await refuseIfPlaying(tx, viewer.id);
    if (user && runtime.config.limitsApply) refuseIfCoolingDown(user, now);
    const avoidUserId = request.newOpponent ? await lastOpponentId(tx, viewer.id) : null;
    const search = { rules: [...new Set(request.rules)], avoidUserId, seenAt: now };
    const joinedAt = sql`case when ${stillSearching(now)} then ${searches.joinedAt} else excluded.joined_at end`;
    await tx
      .insert(searches)
      .values({ userId: viewer.id, joinedAt: now, ...search })
      .onConflictDoUpdate({ target: searches.userId, set: { ...search, joinedAt } });
  });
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
