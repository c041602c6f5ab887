import { eq } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { invitations } from "@/db/schema/invitations";
import { lockUsers } from "../accounts/lock-users";
import type { Viewer } from "../accounts/session";
import { shownName } from "../accounts/username";
import { seatOrder } from "../lobby/seat-order";
import { accountForDowntime } from "../matches/downtime";
import { refuseIfOtherPlaying, refuseIfPlaying } from "../matches/live-match";
import { readMatches } from "../matches/read-matches";
import { nextInSeries } from "../matches/series";
import { startDuels } from "../matches/start-duels";
import { newId } from "../runtime/id";
import { Refusal } from "../runtime/refusal";
import type { Runtime } from "../runtime/runtime";
import { refuseIfBlocked } from "./blocks";
import { announceInvitation, type Invitation, requireInvitation, roleIn, stateOf } from "./offer";

const closures = {
  accepted: "Someone has already accepted this invitation.",
  declined: "This invitation was declined.",
  withdrawn: "This invitation was withdrawn.",
  expired: "This invitation has expired.",
};

/** Accepting again is answered with the same match. */
export async function acceptInvitation(runtime: Runtime, viewer: Viewer, id: string): Promise<{ matchId: string }> {
  const { fromId } = await requireInvitation(runtime.db, id);
  await accountForDowntime(runtime);
  const matchId = await runtime.db.transaction(async (tx) => {
    const users = await lockUsers(tx, [fromId, viewer.id]);
    const invitation = await requireInvitation(tx, id);
    if (invitation.matchId && invitation.toId === viewer.id) return invitation.matchId;
    if (roleIn(invitation, viewer) === "inviter") {
      throw new Refusal("forbidden", "This is your own invitation. Send its link to a friend.");
    }
    const inviter = users.find((user) => user.id === invitation.fromId);
    const invitee = users.find((user) => user.id === viewer.id);
    // Only when a guest who invited has signed in between the two reads.
    if (!inviter || !invitee) throw new Refusal("stale", "The invitation has just changed. Try again.");

    await refuseUnlessAcceptable(tx, { invitation, viewer, inviterName: shownName(inviter) }, runtime.now());
    const [played] = invitation.rematchOf ? await readMatches(tx, [invitation.rematchOf]) : [];
    const series = played && nextInSeries(played, viewer.id);
    const [first, second] = series?.holders ?? seatOrder(inviter, invitee);
    const { rules, ranked, clock } = invitation;
    const duel = { id: newId(), origin: "invitation", rules, ranked, clock, score: series?.score ?? null } as const;
    await startDuels(runtime, tx, [{ ...duel, userIds: [first.id, second.id] }]);
    await tx
      .update(invitations)
      .set({ state: "accepted", toId: viewer.id, matchId: duel.id })
      .where(eq(invitations.id, id));
    return duel.id;
  });

  announceInvitation(runtime, { fromId, toId: viewer.id });
  for (const userId of [fromId, viewer.id]) runtime.bus.publish(`lobby:${userId}`);
  return { matchId };
}

type Acceptance = { invitation: Invitation; viewer: Viewer; inviterName: string };

async function refuseUnlessAcceptable(
  tx: Database,
  { invitation, viewer, inviterName }: Acceptance,
  now: number,
): Promise<void> {
  const inviter = { id: invitation.fromId, name: inviterName };
  const state = stateOf(invitation, now);
  if (state === "open") {
    if (roleIn(invitation, viewer) === "onlooker")
      throw new Refusal("forbidden", "This invitation is for someone else.");
    if (invitation.ranked && viewer.kind !== "member") {
      throw new Refusal("forbidden", "A ranked match needs an account. Sign up, and come back to this link.");
    }
    await refuseIfBlocked(tx, viewer.id, inviter);
  }
  await refuseIfPlaying(tx, viewer.id);
  if (state !== "open") throw new Refusal("expired", `${closures[state]} Ask ${inviterName} for a new one.`);
  await refuseIfOtherPlaying(tx, inviter);
}
