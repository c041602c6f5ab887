import { and, count, eq, exists, gt, lt, ne, not, notExists, or, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Database } from "@/db/connection";
import { waitingFleets } from "@/db/schema/anytime";
import { seats } from "@/db/schema/matches";
import { ratings } from "@/db/schema/ratings";
import { presence } from "@/db/schema/users";
import type { RankedRules } from "@/engine/ladder";
import { isRanked } from "@/engine/ladder";
import { newRating } from "@/server/core/ratings/glicko";
import { isUncappedWith } from "@/server/core/ratings/repeat-cap";
import { shownRatings } from "@/server/core/ratings/shown-ratings";
import { isBlockBetween } from "@/server/core/users/blocks";
import type { Viewer } from "@/server/core/users/session";
import type { Runtime } from "@/server/runtime/runtime";
import { sharedRead } from "@/server/runtime/shared-read";
import { anytimeLimits, countsAsRunning, ownerSeenWithinMs } from "./limits";
import type { FleetRow } from "./waiting-fleet";
import { stillWaiting } from "./waiting-fleet";

/** Picks the fleets of the pool that this user could be given. */
export function takeableBy(runtime: Runtime, db: Database, takerId: string): SQL | undefined {
  const now = runtime.now();
  const { ownerId } = waitingFleets;
  const since = now - ownerSeenWithinMs;
  const takers = alias(seats, "takers");
  const ownersMatches = and(eq(seats.userId, ownerId), sql`${seats.live} = 'anytime'`);
  return and(
    sql`${waitingFleets.audience} = 'pool'`,
    stillWaiting(now),
    ne(ownerId, takerId),
    or(
      gt(waitingFleets.createdAt, since),
      exists(
        db
          .select()
          .from(presence)
          .where(and(eq(presence.userId, ownerId), gt(presence.seenAt, since))),
      ),
    ),
    not(isBlockBetween(ownerId, takerId)),
    notExists(
      db
        .select({ id: seats.matchId })
        .from(seats)
        .innerJoin(takers, and(eq(takers.matchId, seats.matchId), eq(takers.userId, takerId)))
        .where(ownersMatches),
    ),
    lt(db.$count(seats, and(ownersMatches, countsAsRunning)), anytimeLimits.running),
    // Its owner put it out for a ranked match, and is not there to agree to another kind.
    isUncappedWith(runtime, db, takerId, ownerId),
  );
}

/** The closest in rating, and of equals the oldest. */
export async function bestInPool(runtime: Runtime, takerId: string, rules: RankedRules): Promise<FleetRow | null> {
  const { db } = runtime;
  const own = (await shownRatings(db, [takerId]))(takerId, rules);
  const [best] = await db
    .select({ row: waitingFleets })
    .from(waitingFleets)
    .leftJoin(ratings, and(eq(ratings.userId, waitingFleets.ownerId), eq(ratings.ladder, rules)))
    .where(and(eq(waitingFleets.rules, rules), takeableBy(runtime, db, takerId)))
    .orderBy(sql`abs(coalesce(${ratings.shown}, ${newRating.rating}) - ${own})`, waitingFleets.createdAt)
    .limit(1);
  return best?.row ?? null;
}

type PoolCounts = Record<RankedRules, number>;

/** An id that is nobody's, to whom any fleet could be given. */
const newcomerId = "00000000-0000-0000-0000-000000000000";

/** What someone would find who signed up now. Every visitor's lobby asks. */
export const poolForNewcomer = sharedRead(1000, (runtime) => countTakeable(runtime, newcomerId));

export async function countPool(runtime: Runtime, viewer: Viewer): Promise<PoolCounts> {
  return viewer.kind === "member" ? countTakeable(runtime, viewer.id) : { classic: 0, streak: 0, russian: 0 };
}

async function countTakeable(runtime: Runtime, takerId: string): Promise<PoolCounts> {
  const counts = { classic: 0, streak: 0, russian: 0 };
  const rows = await runtime.db
    .select({ rules: waitingFleets.rules, fleets: count() })
    .from(waitingFleets)
    .where(takeableBy(runtime, runtime.db, takerId))
    .groupBy(waitingFleets.rules);
  for (const { rules, fleets } of rows) if (isRanked(rules)) counts[rules] = fleets;
  return counts;
}
