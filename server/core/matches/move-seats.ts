import { and, eq, inArray, notInArray, sql } from "drizzle-orm";
import { matches, seats } from "@/db/schema/matches";
import type { Merge } from "@/server/core/users/hooks";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";

/** Gives a guest's seats to a member, except in matches between the two, since nobody can hold both seats. */
export async function moveSeats({ bus }: Runtime, tx: Transaction, { guestId, memberId }: Merge): Promise<void> {
  const membersOwn = tx.select({ id: seats.matchId }).from(seats).where(eq(seats.userId, memberId));
  const movable = and(eq(seats.userId, guestId), notInArray(seats.matchId, membersOwn));
  // A new version is what makes every process drop the holders that it remembers.
  const moved = await tx
    .update(matches)
    .set({ version: sql`${matches.version} + 1` })
    .where(inArray(matches.id, tx.select({ id: seats.matchId }).from(seats).where(movable)))
    .returning({ id: matches.id, version: matches.version });
  await tx.update(seats).set({ userId: memberId }).where(movable);
  tx.afterCommit(() => {
    for (const { id, version } of moved) bus.publish(`match:${id}`, { type: "changed", version });
  });
}

/** Exempts a guest's seat from the limit of one live match of a kind, when their account already has one. */
export async function carrySeat(tx: Transaction, matchId: string, guestId: string): Promise<void> {
  await tx
    .update(seats)
    .set({ live: "carried" })
    .where(and(eq(seats.matchId, matchId), eq(seats.userId, guestId)));
}
