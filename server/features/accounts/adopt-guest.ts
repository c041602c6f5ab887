import { eq, inArray } from "drizzle-orm";
import { matches } from "@/db/schema/matches";
import { users } from "@/db/schema/users";
import { callOff, isLive } from "@/engine/rules/match";
import { unwrap } from "@/engine/rules/result";
import { annulMatch } from "@/server/core/matches/annul-match";
import { changeMatch } from "@/server/core/matches/change-match";
import type { LiveSeat } from "@/server/core/matches/live-match";
import { liveSeatsOf } from "@/server/core/matches/live-match";
import { carrySeat } from "@/server/core/matches/move-seats";
import { seatOf } from "@/server/core/matches/stored-match";
import type { Merge } from "@/server/core/users/hooks";
import { userData } from "@/server/core/users/hooks";
import { lockUsers } from "@/server/core/users/lock-users";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { inTransaction } from "@/server/runtime/transaction";

/** Gives all that was a guest's to the member who has just signed in, and ends the guest's session. */
export async function adoptGuest(runtime: Runtime, merge: Merge): Promise<void> {
  for (;;) {
    const live = await liveSeatsOf(runtime.db, [merge.guestId, merge.memberId]);
    if (await endUntouchedMatch(runtime, merge, live)) continue;
    if (await inTransaction(runtime, (tx) => mergeUsers(runtime, tx, merge, live))) break;
  }
  for (const userId of [merge.guestId, merge.memberId]) runtime.bus.publish(`session:${userId}`);
}

type Clash = { guests: LiveSeat; members: LiveSeat };

/** A player has one live match of each kind, and here the guest and the member each have one. */
function clashesIn(live: readonly LiveSeat[], { guestId, memberId }: Merge): Clash[] {
  return live
    .filter(({ userId }) => userId === guestId)
    .flatMap((guests) =>
      live
        .filter(({ userId, live: kind }) => userId === memberId && kind === guests.live)
        .filter(({ matchId }) => guests.live !== "anytime" || matchId === guests.matchId)
        .map((members) => ({ guests, members })),
    );
}

/** Of two matches that clash, one that nothing is lost with gives way. Returns whether there was one. */
async function endUntouchedMatch(runtime: Runtime, merge: Merge, live: readonly LiveSeat[]): Promise<boolean> {
  for (const { guests, members } of clashesIn(live, merge)) {
    // Nobody can hold both seats of a match.
    if (guests.matchId === members.matchId) {
      await annulMatch(runtime, guests.matchId);
      return true;
    }
    // The member's match with a clock may be ranked, so it never gives way.
    for (const { userId, matchId } of members.live === "clocked" ? [guests] : [members, guests]) {
      if (userId && (await callOffIfPlacing(runtime, userId, matchId))) return true;
    }
  }
  return false;
}

/** A match that is still being placed has no result to lose. Returns whether it is over. */
async function callOffIfPlacing(runtime: Runtime, userId: string, id: string): Promise<boolean> {
  const { match } = await changeMatch(runtime, id, (stored) => {
    const seat = seatOf(stored, userId);
    return seat !== null && stored.match.phase === "placing" ? unwrap(callOff(stored.match, seat)) : stored.match;
  });
  return !isLive(match);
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
  const live = await liveSeatsOf(tx, [guestId, memberId]);
  if (live.some(({ matchId }) => !lockedIds.includes(matchId))) return false;

  // Both battles have begun, so both go on, and the player is asked what to do with the guest's.
  for (const { guests } of clashesIn(live, merge)) await carrySeat(tx, guests.matchId, guestId);
  for (const part of userData.handlers(runtime)) await part.merge?.(runtime, tx, merge);
  await tx
    .update(users)
    .set({ sessionVersion: guest.sessionVersion + 1 })
    .where(eq(users.id, guestId));
  return true;
}
