import { and, desc, eq, sql } from "drizzle-orm";
import { users } from "@/db/schema/accounts";
import { ratings } from "@/db/schema/ratings";
import type { Ladder } from "@/engine/ladder";
import { type Page, toPage } from "../runtime/page";
import type { Runtime } from "../runtime/runtime";
import { listedOn, ranksOn } from "./ranks";

export type LeaderboardRow = { username: string; rating: number; games: number; wins: number; rank?: number };

export type LeaderboardQuery = { ladder: Ladder; group: "placed" | "placing"; cursor?: string | null; limit: number };

/** The shown rating and the user's id of the last row before the page. */
export const leaderboardCursor = /^(-?\d{1,5})_([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})$/;

export async function listLeaderboard(runtime: Runtime, query: LeaderboardQuery): Promise<Page<LeaderboardRow>> {
  const placed = query.group === "placed";
  const [, rating, userId] = query.cursor?.match(leaderboardCursor) ?? [];
  const afterCursor = userId ? sql`(${ratings.shown}, ${ratings.userId}) < (${Number(rating)}, ${userId})` : undefined;
  const found = await runtime.db
    .select({
      id: users.id,
      username: sql<string>`${users.username}`,
      rating: ratings.shown,
      games: ratings.games,
      wins: ratings.wins,
    })
    .from(ratings)
    .innerJoin(users, and(eq(users.id, ratings.userId), eq(users.kind, "member")))
    .where(and(listedOn(query.ladder, placed, runtime.now()), afterCursor))
    .orderBy(desc(ratings.shown), desc(ratings.userId))
    .limit(query.limit + 1);

  const { rows, nextCursor } = toPage(found, query.limit, (row) => `${row.rating}_${row.id}`);
  const last = rows.at(-1);
  const rankOf = placed && last ? await ranksOn(runtime, query.ladder, last.rating) : null;
  return { rows: rows.map(({ id: _, ...row }) => (rankOf ? { ...row, rank: rankOf(row.rating) } : row)), nextCursor };
}
