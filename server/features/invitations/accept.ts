import { eq } from "drizzle-orm";
import { invitations } from "@/db/schema/invitations";
import { accountForDowntime } from "@/server/core/matches/downtime";
import { liveMatchId } from "@/server/core/matches/live-match";
import { readMatches } from "@/server/core/matches/read-matches";
import { startOneMatch } from "@/server/core/matches/start-matches";
import { lockUsers } from "@/server/core/users/lock-users";
import type { Viewer } from "@/server/core/users/session";
import { shownName } from "@/server/core/users/username";
import { refusal } from "@/server/refusals/refusal";
import type { Runtime } from "@/server/runtime/runtime";
import { inTransaction } from "@/server/runtime/transaction";
import { announceInvitation, requireInvitation, roleIn, stateOf } from "./offer";

/** Accepting again is answered with the same match. */
export async function acceptInvitation(runtime: Runtime, viewer: Viewer, id: string): Promise<{ matchId: string }> {
  const { fromId } = await requireInvitation(runtime.db, id);
  await accountForDowntime(runtime);
  const matchId = await inTransaction(runtime, async (tx) => {
    // Users are always locked before their invitations.
    const inviter = (await lockUsers(tx, [fromId, viewer.id])).find((user) => user.id === fromId);
    const invitation = await requireInvitation(tx, id);
    if (invitation.matchId && invitation.toId === viewer.id) return invitation.matchId;
    if (roleIn(invitation, viewer) === "inviter") throw refusal("ownInvitation");
    // Only when a guest who invited has signed in between the two reads.
    if (!inviter || invitation.fromId !== fromId) throw refusal("invitationChanged");

    const state = stateOf(invitation, runtime.now());
    if (state !== "open") {
      if (await liveMatchId(tx, viewer.id, "clocked")) throw refusal("alreadyPlaying");
      throw refusal("invitationClosed", { state, inviter: shownName(inviter) });
    }
    if (roleIn(invitation, viewer) === "onlooker") throw refusal("invitationForAnother");
    if (invitation.ranked && viewer.kind === "guest") throw refusal("rankedInvitationNeedsAccount");

    const { rules, ranked, clock } = invitation;
    const [rematchOf] = invitation.rematchOf ? await readMatches(tx, [invitation.rematchOf]) : [];
    const contestants = [{ userId: viewer.id }, { userId: fromId }] as const;
    const started = await startOneMatch(runtime, tx, {
      contestants,
      origin: "invitation",
      rules,
      ranked,
      clock,
      rematchOf,
    });
    await tx
      .update(invitations)
      .set({ state: "accepted", toId: viewer.id, matchId: started })
      .where(eq(invitations.id, id));
    return started;
  });

  announceInvitation(runtime, { fromId, toId: viewer.id });
  return { matchId };
}
