import { inArray } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { ratings } from "@/db/schema/ratings";
import type { Ladder } from "@/engine/ladder";
import { newRating } from "./glicko";

export type RatingOf = (userId: string, ladder: Ladder) => number;

/** One query for all of these users. A ladder that someone has not played gives the starting rating. */
export async function shownRatings(db: Database, userIds: readonly string[]): Promise<RatingOf> {
  const rows =
    userIds.length === 0
      ? []
      : await db
          .select({ userId: ratings.userId, ladder: ratings.ladder, shown: ratings.shown })
          .from(ratings)
          .where(inArray(ratings.userId, userIds));
  const known = new Map(rows.map(({ userId, ladder, shown }) => [`${userId} ${ladder}`, shown]));
  return (userId, ladder) => known.get(`${userId} ${ladder}`) ?? newRating.rating;
}
