import { eq } from "drizzle-orm";
import { ratings } from "@/db/schema/ratings";
import type { Ladder } from "@/engine/ladder";
import { requireMember } from "../accounts/find-member";
import type { Runtime } from "../runtime/runtime";
import { afterIdling } from "./glicko";
import { activeSince, ranksOn } from "./ranks";

export type Standing = {
  rating: number;
  deviation: number;
  games: number;
  wins: number;
  placed: boolean;
  /** Null while placing, and while left off the lists for not playing. */
  rank: number | null;
  playedAt: string;
};

export type Profile = {
  username: string;
  joinedAt: string;
  banned: boolean;
  ratings: Partial<Record<Ladder, Standing>>;
};

export async function getProfile(runtime: Runtime, username: string): Promise<Profile> {
  const member = await requireMember(runtime.db, username);
  const now = runtime.now();
  const standings: Profile["ratings"] = {};
  for (const row of await runtime.db.select().from(ratings).where(eq(ratings.userId, member.id))) {
    const isRanked = row.placed && !row.hidden && row.playedAt > activeSince(now);
    standings[row.ladder] = {
      rating: row.shown,
      deviation: Math.round(afterIdling(row, now - row.playedAt).deviation),
      games: row.games,
      wins: row.wins,
      placed: row.placed,
      rank: isRanked ? (await ranksOn(runtime, { ladder: row.ladder, by: "rating" }))(row.shown) : null,
      playedAt: new Date(row.playedAt).toISOString(),
    };
  }
  return {
    username: member.username,
    joinedAt: new Date(member.createdAt).toISOString(),
    banned: member.bannedAt !== null,
    ratings: standings,
  };
}
