import { asc, eq, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { ratingHistory } from "@/db/schema/ratings";
import type { Ladder } from "@/engine/ladder";

export type RatingHistory = Partial<Record<Ladder, { rating: number; at: string }[]>>;

const stretches = 75;

/**
 * The rating after each ranked match, oldest first. A long career is cut into stretches of equal length, each of which
 * gives its highest and lowest point, so that the graph loses no peak. The first and the last match are always there.
 */
export async function ratingHistoryOf(db: Database, userId: string): Promise<RatingHistory> {
  const { ladder, rating, playedAt, matchId } = ratingHistory;
  const career = sql`partition by ${ladder} order by ${playedAt}, ${matchId}`;
  const played = db
    .select({
      ladder,
      rating,
      playedAt,
      number: sql`row_number() over (${career})`.as("number"),
      total: sql`count(*) over (partition by ${ladder})`.as("total"),
      stretch: sql`ntile(${sql.raw(String(stretches))}) over (${career})`.as("stretch"),
    })
    .from(ratingHistory)
    .where(eq(ratingHistory.userId, userId))
    .as("played");
  const isFirstBy = (order: SQL): SQL => sql`row_number() over (partition by ladder, stretch order by ${order}) = 1`;
  const marked = db
    .select({
      ladder: played.ladder,
      rating: played.rating,
      playedAt: played.playedAt,
      number: played.number,
      isShown: sql`number in (1, total) or ${isFirstBy(sql`rating, number`)}
        or ${isFirstBy(sql`rating desc, number desc`)}`.as("is_shown"),
    })
    .from(played)
    .as("marked");

  const history: RatingHistory = {};
  for (const row of await db.select().from(marked).where(sql`is_shown`).orderBy(asc(marked.number))) {
    const points = history[row.ladder] ?? [];
    points.push({ rating: Math.round(row.rating), at: new Date(row.playedAt).toISOString() });
    history[row.ladder] = points;
  }
  return history;
}
