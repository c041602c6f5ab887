import { and, count, eq, gt, gte, inArray, isNotNull, ne, or } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Database } from "@/db/connection";
import { seats } from "@/db/schema/matches";
import { rankedMeetingsADay } from "@/engine/ladder";
import type { BySeat } from "@/engine/rules/seat";
import { dayMs } from "@/server/runtime/calendar";
import type { Runtime } from "@/server/runtime/runtime";

/** Gives, for each of these pairs, whether it has used up its ranked matches for now. One query serves them all. */
export async function cappedAmong(
  { config, now }: Runtime,
  db: Database,
  pairs: readonly BySeat<string>[],
): Promise<(pair: BySeat<string>) => boolean> {
  if (!config.limitsApply || pairs.length === 0) return () => false;
  const other = alias(seats, "other");
  const capped = await db
    .select({ userId: seats.userId, otherId: other.userId })
    .from(seats)
    .innerJoin(other, and(eq(other.matchId, seats.matchId), ne(other.seat, seats.seat)))
    .where(
      and(
        inArray(
          seats.userId,
          pairs.map(([userId]) => userId),
        ),
        // Anytime matches count from their start, or two players could begin any number before the first had ended.
        or(gt(seats.finishedAt, now() - dayMs), eq(seats.live, "anytime")),
        isNotNull(seats.ratingBefore),
      ),
    )
    .groupBy(seats.userId, other.userId)
    .having(gte(count(), rankedMeetingsADay));
  return ([first, second]) => capped.some(({ userId, otherId }) => userId === first && otherId === second);
}
