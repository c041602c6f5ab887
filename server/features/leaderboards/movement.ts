// The ladder as it stood a week ago, read from the history of the ratings.

import { and, count, eq, gt, lt, not, type SQL, sql } from "drizzle-orm";
import { ladderForms } from "@/db/schema/leaderboards";
import { ratingHistory, ratings } from "@/db/schema/ratings";
import type { Ladder } from "@/engine/ladder";
import type { Histogram } from "@/server/core/ratings/ranks";
import { activeSince } from "@/server/core/ratings/ranks";
import { dayMs } from "@/server/runtime/calendar";
import { sharedRead } from "@/server/runtime/shared-read";
import { isFormOfRating } from "./forms";

export type WeekAgo = { at: number; histogram: Histogram };

/** For a query of ratings with their forms: the shown rating at that time, or null if the player had no rank then. */
export function listedRatingAt(at: number): SQL<number | null> {
  const { userId, ladder, playedAt, rating } = ratingHistory;
  return sql`(select floor(${rating} + 0.5)::integer from ${ratingHistory}
    where ${and(eq(userId, ratings.userId), eq(ladder, ratings.ladder), lt(ladderForms.placedAt, at))}
      and ${and(lt(playedAt, at), gt(playedAt, activeSince(at)))}
    order by ${playedAt} desc limit 1)`;
}

/** It looks up every placed player, so it is kept for a while. */
export const weekAgo = sharedRead(10 * 60_000, async ({ db, now }, ladder: Ladder): Promise<WeekAgo> => {
  const at = now() - 7 * dayMs;
  const steps = await db
    .select({ score: listedRatingAt(at), players: count() })
    .from(ratings)
    .innerJoin(ladderForms, isFormOfRating)
    .where(and(eq(ratings.ladder, ladder), sql`${ratings.placed}`, not(ratings.hidden)))
    .groupBy(sql`1`);
  return { at, histogram: steps.flatMap(({ score, players }) => (score === null ? [] : { score, players })) };
});
