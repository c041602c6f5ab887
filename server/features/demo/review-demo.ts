import { and, desc, eq, isNotNull, ne } from "drizzle-orm";
import { matches, seats } from "@/db/schema/matches";
import { ratings } from "@/db/schema/ratings";
import { users } from "@/db/schema/users";
import { usualRules } from "@/engine/rules/rule-set";
import { orderIdleReview } from "@/server/features/reviews/idle-reviews";
import type { Runtime } from "@/server/runtime/runtime";
import { demoVisitor } from "./names";

/** About as long as a review takes, so that the first are done first. */
const orderEveryMs = 2000;

/**
 * Idle reviews go newest first, and would take many minutes to reach every player. So one whole match of each goes
 * before them: the visitor's, and then down the ladder.
 */
export async function reviewEachPlayer(runtime: Runtime): Promise<void> {
  const { db } = runtime;
  const players = await db
    .select({ id: users.id })
    .from(ratings)
    .innerJoin(users, eq(users.id, ratings.userId))
    .orderBy(desc(eq(users.username, demoVisitor)), desc(eq(ratings.ladder, usualRules)), desc(ratings.rating));
  const played = await db
    .select({ matchId: seats.matchId, userId: seats.userId, accuracy: seats.accuracy })
    .from(seats)
    .innerJoin(matches, eq(matches.id, seats.matchId))
    // A Russian review takes twice as long.
    .where(and(isNotNull(seats.userId), eq(matches.wonBy, "sinking"), ne(matches.rules, "russian")))
    .orderBy(desc(seats.finishedAt));

  const covered = new Set(played.filter(({ accuracy }) => accuracy !== null).map(({ userId }) => userId));
  const newcomersIn = (matchId: string): typeof played =>
    played.filter((seat) => seat.matchId === matchId && !covered.has(seat.userId));
  let dueAt = runtime.now();
  for (const { id } of players) {
    const own = played.filter(({ userId }) => userId === id && !covered.has(id));
    const chosen = own.find(({ matchId }) => newcomersIn(matchId).length === 2) ?? own[0];
    if (!chosen) continue;
    for (const { userId } of newcomersIn(chosen.matchId)) covered.add(userId);
    await orderIdleReview(runtime, chosen.matchId, dueAt);
    dueAt += orderEveryMs;
  }
}
