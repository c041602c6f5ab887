import { eq, inArray } from "drizzle-orm";
import { matches } from "@/db/schema/matches";
import { users } from "@/db/schema/users";
import type { LiveSeat } from "@/server/core/matches/live-match";
import { liveSeatsOf } from "@/server/core/matches/live-match";
import { resignIfLive } from "@/server/core/matches/resign-if-live";
import type { Merge } from "@/server/core/users/hooks";
import { userData } from "@/server/core/users/hooks";
import { lockUsers } from "@/server/core/users/lock-users";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { inTransaction } from "@/server/runtime/transaction";

/** Gives all that was a guest's to the member who has just signed in, and ends the guest's session. */
export async function adoptGuest(runtime: Runtime, merge: Merge): Promise<void> {
  for (;;) {
    const live = await liveSeatsOf(runtime.db, [merge.guestId]);
    const surplus = surplusSeat(live, await liveSeatsOf(runtime.db, [merge.memberId]));
    if (surplus?.userId) await resignIfLive(runtime, surplus.userId, surplus.matchId);
    else if (await inTransaction(runtime, (tx) => mergeUsers(runtime, tx, merge, live))) break;
  }
  runtime.bus.publish(`session:${merge.guestId}`);
}

/**
 * A player has one live match of each kind. Of two with a clock, the guest's gives way, since no rating rests on it.
 * Of two without, the member's does, as if the one being played now had just been started.
 */
function surplusSeat(guests: readonly LiveSeat[], members: readonly LiveSeat[]): LiveSeat | null {
  for (const seat of guests) {
    const rival = members.find(({ live }) => live === seat.live);
    if (rival) return seat.live === "clocked" ? seat : rival;
  }
  return null;
}

/** False when either user has started a match since `seen` was read. */
async function mergeUsers(
  runtime: Runtime,
  tx: Transaction,
  merge: Merge,
  seen: readonly LiveSeat[],
): Promise<boolean> {
  const { guestId, memberId } = merge;
  // Matches before users, as in the transaction that ends a match, or each could wait for the other.
  const lockedIds = seen.map(({ matchId }) => matchId);
  await tx
    .select({ id: matches.id })
    .from(matches)
    .where(inArray(matches.id, lockedIds))
    .orderBy(matches.id)
    .for("no key update");
  const guest = (await lockUsers(tx, [guestId, memberId])).find(({ id }) => id === guestId);
  if (!guest) return true;
  const live = await liveSeatsOf(tx, [guestId]);
  if (live.some(({ matchId }) => !lockedIds.includes(matchId))) return false;
  if (surplusSeat(live, await liveSeatsOf(tx, [memberId]))) return false;

  for (const part of userData.handlers(runtime)) await part.merge?.(runtime, tx, merge);
  await tx
    .update(users)
    .set({ sessionVersion: guest.sessionVersion + 1 })
    .where(eq(users.id, guestId));
  return true;
}
