import { and, eq, inArray, or, type SQL } from "drizzle-orm";
import { waitingFleets } from "@/db/schema/anytime";
import { opponentOf, type Seat, seats } from "@/engine/rules/seat";
import type { NewNotice } from "@/server/core/inbox/notify";
import { notify } from "@/server/core/inbox/notify";
import { matchEnded } from "@/server/core/matches/hooks";
import type { StoredMatch } from "@/server/core/matches/stored-match";
import { userBlocked, userData, userWithdrawn } from "@/server/core/users/hooks";
import { cancelJob } from "@/server/runtime/jobs";
import { closeFleets } from "./close-fleet";
import { deadlineJob } from "./deadline-job";
import { readFleets } from "./waiting-fleet";

function fleetsInvolving(userId: string): SQL | undefined {
  return or(eq(waitingFleets.ownerId, userId), eq(waitingFleets.toId, userId));
}

function fleetsBetween(both: string[]): SQL | undefined {
  return and(inArray(waitingFleets.ownerId, both), inArray(waitingFleets.toId, both));
}

function resultNotice({ id, match, holders }: StoredMatch, seat: Seat): NewNotice {
  const { id: userId, rating } = holders[seat];
  const addressed = { userId, aboutId: holders[opponentOf(seat)].id, path: `/match/${id}` };
  if (match.phase !== "finished") return { ...addressed, kind: "anytimeCalledOff" };
  const ratingChange = rating && rating.after !== null ? rating.after - rating.before : null;
  return { ...addressed, kind: "anytimeResult", params: { won: match.outcome.winner === seat, ratingChange } };
}

export const anytimeHooks = [
  matchEnded.on(async (runtime, tx, { stored }) => {
    const { id, match, holders } = stored;
    const { hunts } = match;
    if (!hunts) return;
    await cancelJob(tx, deadlineJob, id);
    await notify(
      runtime,
      tx,
      seats.map((seat) => resultNotice(stored, seat)),
    );
    if (match.phase !== "aborted" || match.isAnnulled) return;
    // Their other fleets in the pool would waste someone else's hunt too.
    const atFault = match.abortedBy === null ? seats.filter((seat) => hunts[seat].length === 0) : [match.abortedBy];
    const theirs = inArray(
      waitingFleets.ownerId,
      atFault.map((seat) => holders[seat].id),
    );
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
