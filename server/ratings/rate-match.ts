import { and, eq, inArray } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { ratingHistory, ratings } from "@/db/schema/ratings";
import { gamesToPlace, type Ladder, opponentsToPlace } from "@/engine/ladder";
import { type BySeat, bySeat, opponentOf, type Seat, seats } from "@/engine/rules/seat";
import { afterIdling, newRating, type Rating, rate } from "./glicko";

export type RatedMatch = { id: string; ladder: Ladder; userIds: BySeat<string>; winner: Seat; endedAt: number };

/** Runs in the transaction that ends the match, with its users locked. Returns the new ratings as shown. */
export async function rateMatch(tx: Database, match: RatedMatch): Promise<BySeat<number>> {
  const { ladder, userIds, endedAt } = match;
  const rows = await tx
    .select()
    .from(ratings)
    .where(and(eq(ratings.ladder, ladder), inArray(ratings.userId, userIds)));
  const standings = bySeat((seat) => rows.find(({ userId }) => userId === userIds[seat]));
  const before = bySeat((seat): Rating => {
    const standing = standings[seat];
    return standing ? afterIdling(standing, endedAt - standing.playedAt) : newRating;
  });
  const after = bySeat((seat) =>
    rate(before[seat], [{ opponent: before[opponentOf(seat)], won: seat === match.winner }]),
  );

  for (const seat of seats) {
    const standing = standings[seat];
    const games = (standing?.games ?? 0) + 1;
    const wins = (standing?.wins ?? 0) + (seat === match.winner ? 1 : 0);
    const met = new Set([...(standing?.opponents ?? []), userIds[opponentOf(seat)]]);
    const opponents = [...met].slice(0, opponentsToPlace(ladder));
    const placed = games >= gamesToPlace && opponents.length >= opponentsToPlace(ladder);
    const entry = { userId: userIds[seat], ladder, ...after[seat], playedAt: endedAt };
    const record = { ...entry, games, wins, opponents, placed };
    await tx
      .insert(ratings)
      .values(record)
      .onConflictDoUpdate({ target: [ratings.userId, ratings.ladder], set: record });
    await tx.insert(ratingHistory).values({ matchId: match.id, ...entry });
  }
  return bySeat((seat) => Math.round(after[seat].rating));
}
