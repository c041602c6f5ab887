import { and, eq, sql } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { users } from "@/db/schema/accounts";
import { seats } from "@/db/schema/matches";
import { seats as bothSeats, bySeat } from "@/engine/rules/seat";
import { lockUsers } from "../accounts/lock-users";
import { noteAbandons } from "../lobby/cooldown";
import { rateMatch } from "../ratings/rate-match";
import { type StoredMatch, userIdsOf } from "./stored-match";

/** All that follows from a match's end, inside the transaction that ends it: seats are freed and players rated. */
export async function settleMatch(tx: Database, ended: StoredMatch, endedAt: number): Promise<StoredMatch> {
  const { id, ladder, holders, match } = ended;
  const locked = await lockUsers(tx, userIdsOf(ended));
  if (match.phase !== "finished") {
    await tx.update(seats).set({ live: null }).where(eq(seats.matchId, id));
    await noteAbandons(tx, ended, locked, endedAt);
    return ended;
  }

  const after = ladder && (await rateMatch(tx, { id, ladder, holders, winner: match.outcome.winner, endedAt }));
  const amends = ended.origin === "lobby" && { abandons: sql`greatest(0, ${users.abandons} - 1)` };
  for (const seat of bothSeats) {
    await tx
      .update(seats)
      .set({ live: null, finishedAt: endedAt, won: seat === match.outcome.winner, ratingAfter: after?.[seat] ?? null })
      .where(and(eq(seats.matchId, id), eq(seats.seat, seat)));
    if (holders[seat].kind === "computer") continue;
    const tally =
      seat === 0 ? { firedFirst: sql`${users.firedFirst} + 1` } : { firedSecond: sql`${users.firedSecond} + 1` };
    await tx
      .update(users)
      .set({ ...tally, ...amends })
      .where(eq(users.id, holders[seat].id));
  }
  return {
    ...ended,
    holders: bySeat((seat) => {
      const { rating } = holders[seat];
      return { ...holders[seat], rating: rating && { before: rating.before, after: after?.[seat] ?? null } };
    }),
  };
}
