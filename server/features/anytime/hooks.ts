import { and, eq, inArray, or, type SQL } from "drizzle-orm";
import { waitingFleets } from "@/db/schema/anytime";
import { absentSeats } from "@/engine/rules/match";
import { matchEnded, matchOrigins } from "@/server/core/matches/hooks";
import { userBlocked, userData, userWithdrawn } from "@/server/core/users/hooks";
import { closeFleets } from "./close-fleet";
import { readFleets } from "./waiting-fleet";

function fleetsInvolving(userId: string): SQL | undefined {
  return or(eq(waitingFleets.ownerId, userId), eq(waitingFleets.toId, userId));
}

function fleetsBetween(both: string[]): SQL | undefined {
  return and(inArray(waitingFleets.ownerId, both), inArray(waitingFleets.toId, both));
}

export const anytimeHooks = [
  matchOrigins.on("anytime"),
  matchEnded.on(async (runtime, tx, { stored: { origin, match, holders } }) => {
    const absentIds = absentSeats(match).map((seat) => holders[seat].id);
    if (origin !== "anytime" || absentIds.length === 0) return;
    // Their other fleets in the pool would waste someone else's hunt too.
    const theirs = inArray(waitingFleets.ownerId, absentIds);
    await closeFleets(runtime, tx, and(theirs, eq(waitingFleets.audience, "pool")), "withdrawn");
  }),

  userBlocked.on((runtime, tx, { userId, blockedId }) =>
    closeFleets(runtime, tx, fleetsBetween([userId, blockedId]), "withdrawn"),
  ),

  userWithdrawn.on((runtime, tx, userId) => closeFleets(runtime, tx, fleetsInvolving(userId), "withdrawn")),

  userData.on({
    columns: [waitingFleets.ownerId, waitingFleets.toId],
    keepsGuests: [waitingFleets.ownerId],
    async merge(runtime, tx, { guestId, memberId }) {
      await closeFleets(runtime, tx, fleetsBetween([guestId, memberId]), "withdrawn");
      await tx.delete(waitingFleets).where(fleetsBetween([guestId, memberId]));
      await tx.update(waitingFleets).set({ ownerId: memberId }).where(eq(waitingFleets.ownerId, guestId));
      await tx.update(waitingFleets).set({ toId: memberId }).where(eq(waitingFleets.toId, guestId));
    },
    async remove(_, tx, userId) {
      await tx.delete(waitingFleets).where(fleetsInvolving(userId));
    },
    export: async (runtime, viewer) => ({
      waitingFleets: await readFleets(runtime, viewer, fleetsInvolving(viewer.id)),
    }),
  }),
];
