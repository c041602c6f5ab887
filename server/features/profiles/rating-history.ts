import { and, asc, eq, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { seats } from "@/db/schema/matches";
import { ratingHistory } from "@/db/schema/ratings";
import type { Ladder } from "@/engine/ladder";
import { isSeatShownTo } from "@/server/core/matches/unlisted";
import type { Viewer } from "@/server/core/users/session";

/** `matchId` is null for an unlisted match that the viewer may not find. */
export type RatingHistory = Partial<Record<Ladder, { rating: number; at: string; matchId: string | null }[]>>;

const stretches = 75;

/**
 * The rating after each ranked match, oldest first. A long career is cut into stretches of equal length, each of which
 * gives its highest and lowest point, so that the graph loses no peak. The first and the last match are always there.
 */
export async function ratingHistoryOf(db: Database, viewer: Viewer | null, userId: string): Promise<RatingHistory> {
  const { ladder, rating, playedAt, matchId } = ratingHistory;
  const career = sql`partition by ${ladder} order by ${playedAt}, ${matchId}`;
  const played = db
    .select({
      ladder,
      rating,
      playedAt,
      matchId,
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
      matchId: played.matchId,
      number: played.number,
      isShown: sql`number in (1, total) or ${isFirstBy(sql`rating, number`)}
        or ${isFirstBy(sql`rating desc, number desc`)}`.as("is_shown"),
    })
    .from(played)
    .as("marked");

  const history: RatingHistory = {};
  const shown = await db
    .select({ ladder: marked.ladder, rating: marked.rating, playedAt: marked.playedAt, matchId: seats.matchId })
    .from(marked)
    .leftJoin(seats, and(eq(seats.matchId, marked.matchId), eq(seats.seat, 0), isSeatShownTo(viewer)))
    .where(sql`is_shown`)
    .orderBy(asc(marked.number));
  for (const row of shown) {
    const points = history[row.ladder] ?? [];
    points.push({ rating: Math.round(row.rating), at: new Date(row.playedAt).toISOString(), matchId: row.matchId });
    history[row.ladder] = points;
  }
  return history;
}
