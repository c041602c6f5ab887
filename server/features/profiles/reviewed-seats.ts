import type { SQL } from "drizzle-orm";
import { and, desc, eq, gte, isNotNull, sql } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { matches, seats } from "@/db/schema/matches";
import type { RuleSetName } from "@/engine/rules/rule-set";
import type { Seat } from "@/engine/rules/seat";
import { isSeatShownTo } from "@/server/core/matches/unlisted";
import { requireMember } from "@/server/core/users/find-member";
import type { Viewer } from "@/server/core/users/session";

export type ReviewedSeat = { matchId: string; seat: Seat; rules: RuleSetName; accuracy: number; at: number };

/** Over how many matches a profile draws a figure, and over how many of the newest it takes a mean. */
export const mostMatches = { history: 100, mean: 20 };

/** A player's latest reviewed matches in which they fired at least so many shots, the newest first. */
export async function reviewedSeats(
  db: Database,
  viewer: Viewer | null,
  username: string,
  leastShots: number,
  among?: SQL,
): Promise<ReviewedSeat[]> {
  const { id } = await requireMember(db, username);
  return db
    .select({
      matchId: seats.matchId,
      seat: seats.seat,
      rules: sql<RuleSetName>`(${db.select({ rules: matches.rules }).from(matches).where(eq(matches.id, seats.matchId))})`,
      accuracy: sql<number>`${seats.accuracy}`,
      at: sql`${seats.finishedAt}`.mapWith(seats.finishedAt),
    })
    .from(seats)
    .where(
      and(
        eq(seats.userId, id),
        isNotNull(seats.finishedAt),
        gte(seats.reviewedShots, leastShots),
        isSeatShownTo(viewer),
        among,
      ),
    )
    .orderBy(desc(seats.finishedAt))
    .limit(mostMatches.history);
}
