import { and, eq, inArray, isNotNull, notInArray, sql } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { users } from "@/db/schema/accounts";
import { invitations } from "@/db/schema/invitations";
import { presence, searches } from "@/db/schema/lobby";
import { matches, seats } from "@/db/schema/matches";
import { giveUpMatch } from "../matches/give-up-match";
import type { Runtime } from "../runtime/runtime";
import { lockUsers } from "./lock-users";

type Adoption = { guestId: string; memberId: string };
type LiveSeat = typeof seats.$inferSelect;
type Moved = { id: string; version: number };

/**
 * Gives a guest's matches to the member who has just signed in, and ends the guest's session.
 * A match between the two stays the guest's, since nobody can hold both seats.
 */
export async function adoptGuest(runtime: Runtime, adoption: Adoption): Promise<void> {
  for (;;) {
    const live = await liveSeatsOf(runtime.db, adoption.guestId);
    const surplus = surplusSeat(live, await liveSeatsOf(runtime.db, adoption.memberId));
    if (surplus?.userId) {
      await giveUpMatch(runtime, surplus.userId, surplus.matchId);
      continue;
    }
    const moved = await runtime.db.transaction((tx) => moveSeats(tx, adoption, live));
    if (!moved) continue;

    for (const { id, version } of moved) runtime.bus.publish(`match:${id}`, { type: "changed", version });
    runtime.bus.publish(`lobby:${adoption.memberId}`);
    runtime.bus.publish(`invitations:${adoption.memberId}`);
    runtime.bus.publish(`session:${adoption.guestId}`);
    return;
  }
}

function liveSeatsOf(db: Database, userId: string): Promise<LiveSeat[]> {
  return db
    .select()
    .from(seats)
    .where(and(eq(seats.userId, userId), isNotNull(seats.live)));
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

/** Null when either user has started a match since `seen` was read. */
async function moveSeats(
  tx: Database,
  { guestId, memberId }: Adoption,
  seen: readonly LiveSeat[],
): Promise<Moved[] | null> {
  // Matches before users, as in the transaction that ends a match, or each could wait for the other.
  const lockedIds = seen.map(({ matchId }) => matchId);
  await tx
    .select({ id: matches.id })
    .from(matches)
    .where(inArray(matches.id, lockedIds))
    .orderBy(matches.id)
    .for("no key update");
  const guest = (await lockUsers(tx, [guestId, memberId])).find(({ id }) => id === guestId);
  if (!guest) return [];
  const live = await liveSeatsOf(tx, guestId);
  if (live.some(({ matchId }) => !lockedIds.includes(matchId))) return null;
  if (surplusSeat(live, await liveSeatsOf(tx, memberId))) return null;

  const membersOwn = tx.select({ id: seats.matchId }).from(seats).where(eq(seats.userId, memberId));
  const movable = and(eq(seats.userId, guestId), notInArray(seats.matchId, membersOwn));
  // A new version is what makes every process drop the holders that it remembers.
  const moved = await tx
    .update(matches)
    .set({ version: sql`${matches.version} + 1` })
    .where(inArray(matches.id, tx.select({ id: seats.matchId }).from(seats).where(movable)))
    .returning({ id: matches.id, version: matches.version });
  await tx.update(seats).set({ userId: memberId }).where(movable);
  if (live.some((seat) => seat.live === "clocked")) await tx.delete(searches).where(eq(searches.userId, memberId));

  await moveInvitations(tx, { guestId, memberId });
  await tx.delete(presence).where(eq(presence.userId, guestId));
  await tx
    .update(users)
    .set({ sessionVersion: guest.sessionVersion + 1 })
    .where(eq(users.id, guestId));
  return moved;
}

async function moveInvitations(tx: Database, { guestId, memberId }: Adoption): Promise<void> {
  const both = [guestId, memberId];
  await tx.delete(invitations).where(and(inArray(invitations.fromId, both), inArray(invitations.toId, both)));
  await tx.update(invitations).set({ fromId: memberId }).where(eq(invitations.fromId, guestId));
  await tx.update(invitations).set({ toId: memberId }).where(eq(invitations.toId, guestId));
}
