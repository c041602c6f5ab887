import type { SQL } from "drizzle-orm";
import { eq, inArray, sql } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { seats } from "@/db/schema/matches";
import { users } from "@/db/schema/users";
import { bySeat } from "@/engine/rules/seat";
import { rateMatch } from "@/server/core/ratings/rate-match";
import { lockUsers } from "@/server/core/users/lock-users";
import { runHook } from "@/server/runtime/hooks";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { matchEnded } from "./hooks";
import { type StoredMatch, userIdsOf } from "./stored-match";

/** All that follows from a match's end, inside the transaction that ends it: seats are freed, players rated and features told. */
export async function settleMatch(
  runtime: Runtime,
  tx: Transaction,
  ended: StoredMatch,
  endedAt: number,
): Promise<StoredMatch> {
  const locked = await lockUsers(tx, userIdsOf(ended));
  const stored = await rateAndFreeSeats(tx, ended, endedAt);
  await runHook(matchEnded, runtime, tx, { stored, users: locked, endedAt });
  return stored;
}

/** Returns the match with its players' new ratings. */
async function rateAndFreeSeats(tx: Database, ended: StoredMatch, endedAt: number): Promise<StoredMatch> {
  const { id, ladder, holders, match } = ended;
  if (match.phase !== "finished") {
    await tx.update(seats).set({ live: null }).where(eq(seats.matchId, id));
    return ended;
  }

  const rated = ladder && (await rateMatch(tx, { id, ladder, holders, winner: match.outcome.winner, endedAt }));
  // `ratingBefore` is rewritten too, since another match may have changed the rating while this one was on.
  const shown = (when: "before" | "after"): SQL | null =>
    rated && sql`case ${seats.seat} when 0 then ${rated[0][when]}::smallint else ${rated[1][when]}::smallint end`;
  await tx
    .update(seats)
    .set({
      live: null,
      finishedAt: endedAt,
      won: eq(seats.seat, match.outcome.winner),
      ratingBefore: shown("before"),
      ratingAfter: shown("after"),
    })
    .where(eq(seats.matchId, id))
    .prepare("finish_seats")
    .execute();
  const firedFirst = sql`(${users.id}::text = ${holders[0].id})::integer`;
  await tx
    .update(users)
    .set({
      firedFirst: sql`${users.firedFirst} + ${firedFirst}`,
      firedSecond: sql`${users.firedSecond} + 1 - ${firedFirst}`,
    })
    .where(inArray(users.id, userIdsOf(ended)))
    .prepare("tally_users")
    .execute();
  return { ...ended, holders: bySeat((seat) => ({ ...holders[seat], rating: rated?.[seat] ?? null })) };
}
