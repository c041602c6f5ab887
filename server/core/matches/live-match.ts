import { and, inArray, isNotNull } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { seats } from "@/db/schema/matches";

/** A user may have one running match with a clock and one without, beside their anytime matches. */
export type LiveKind = "clocked" | "clockless" | "anytime";
export type LiveSeat = { userId: string | null; matchId: string; live: LiveKind | "carried" | null };

export async function liveSeatsOf(db: Database, userIds: readonly string[]): Promise<LiveSeat[]> {
  return db
    .select({ userId: seats.userId, matchId: seats.matchId, live: seats.live })
    .from(seats)
    .where(and(inArray(seats.userId, userIds), isNotNull(seats.live)))
    .prepare("live_seats")
    .execute();
}

export async function liveMatchId(db: Database, userId: string, kind: LiveSeat["live"]): Promise<string | null> {
  return (await liveSeatsOf(db, [userId])).find(({ live }) => live === kind)?.matchId ?? null;
}
