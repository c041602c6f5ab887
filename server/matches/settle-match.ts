import { eq, inArray, sql } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { users } from "@/db/schema/accounts";
import { seats } from "@/db/schema/matches";
import { bySeat } from "@/engine/rules/seat";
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
  const ratingAfter = after && sql`case ${seats.seat} when 0 then ${after[0]}::smallint else ${after[1]}::smallint end`;
  await tx
    .update(seats)
    .set({ live: null, finishedAt: endedAt, won: eq(seats.seat, match.outcome.winner), ratingAfter })
    .where(eq(seats.matchId, id))
    .prepare("finish_seats")
    .execute();
  const firedFirst = sql`(${users.id}::text = ${holders[0].id})::integer`;
  await tx
    .update(users)
    .set({
      firedFirst: sql`${users.firedFirst} + ${firedFirst}`,
      firedSecond: sql`${users.firedSecond} + 1 - ${firedFirst}`,
      ...(ended.origin === "lobby" && { abandons: sql`greatest(0, ${users.abandons} - 1)` }),
    })
    .where(inArray(users.id, userIdsOf(ended)))
    .prepare("tally_users")
    .execute();
  return {
    ...ended,
    holders: bySeat((seat) => {
      const { rating } = holders[seat];
      return { ...holders[seat], rating: rating && { before: rating.before, after: after?.[seat] ?? null } };
    }),
  };
}
