import { and, eq, inArray, sql } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { ratingHistory, ratings } from "@/db/schema/ratings";
import { isPlaced, type Ladder, opponentsToPlace } from "@/engine/ladder";
import { type BySeat, bySeat, opponentOf, type Seat, seats } from "@/engine/rules/seat";

import { afterIdling, fixedRating, newRating, type Rating, rate } from "./glicko";
import { isKeptOffLadders } from "./listing";

/** A computer's rating is fixed, and is the one that it brought to the match. */
type RatedHolder = { id: string; kind: string; rating: { before: number } | null };
export type RatedMatch = { id: string; ladder: Ladder; holders: BySeat<RatedHolder>; winner: Seat; endedAt: number };

/** What a match changes in a standing, as the upsert that brings both players' rows must say it. */
const replaced = {
  rating: sql`excluded.rating`,
  deviation: sql`excluded.deviation`,
  volatility: sql`excluded.volatility`,
  games: sql`excluded.games`,
  wins: sql`excluded.wins`,
  opponents: sql`excluded.opponents`,
  placed: sql`excluded.placed`,
  playedAt: sql`excluded.played_at`,
};

/** Runs in the transaction that ends the match, with its users locked. Returns the ratings as shown. */
export async function rateMatch(tx: Database, match: RatedMatch): Promise<BySeat<{ before: number; after: number }>> {
  const { ladder, holders, endedAt } = match;
  const people = seats.filter((seat) => holders[seat].kind !== "computer");
  const rows = await tx
    .select()
    .from(ratings)
    .where(
      and(
        eq(ratings.ladder, ladder),
        inArray(
          ratings.userId,
          people.map((seat) => holders[seat].id),
        ),
      ),
    )
    .prepare("standings")
    .execute();
  const standings = bySeat((seat) => rows.find(({ userId }) => userId === holders[seat].id));
  const before = bySeat((seat): Rating => {
    const { kind, rating } = holders[seat];
    if (kind === "computer" && rating) return fixedRating(rating.before);
    const standing = standings[seat];
    return standing ? afterIdling(standing, endedAt - standing.playedAt) : newRating;
  });
  const after = bySeat((seat) =>
    people.includes(seat)
      ? rate(before[seat], [{ opponent: before[opponentOf(seat)], won: seat === match.winner }])
      : before[seat],
  );

  const changes = people.map((seat) => {
    const standing = standings[seat];
    const games = (standing?.games ?? 0) + 1;
    const wins = (standing?.wins ?? 0) + Number(seat === match.winner);
    const met = new Set([...(standing?.opponents ?? []), holders[opponentOf(seat)].id]);
    const opponents = [...met].slice(0, opponentsToPlace(ladder));
    const placed = isPlaced(ladder, games, opponents.length);
    const entry = { userId: holders[seat].id, ladder, ...after[seat], playedAt: endedAt };
    return { entry, record: { ...entry, games, wins, opponents, placed } };
  });
  await tx
    .insert(ratings)
    .values(changes.map(({ record }) => ({ ...record, hidden: isKeptOffLadders(record.userId) })))
    .onConflictDoUpdate({ target: [ratings.userId, ratings.ladder], set: replaced })
    .prepare("rate")
    .execute();
  await tx
    .insert(ratingHistory)
    .values(changes.map(({ entry }) => ({ matchId: match.id, ...entry })))
    .prepare("record_rating")
    .execute();
  return bySeat((seat) => ({ before: Math.round(before[seat].rating), after: Math.round(after[seat].rating) }));
}
