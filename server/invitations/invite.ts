import { and, eq } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { invitations } from "@/db/schema/invitations";
import type { ClockName } from "@/engine/rules/clock";
import type { RuleSetName } from "@/engine/rules/rule-set";
import { requireMember } from "../accounts/find-member";
import { lockUsers } from "../accounts/lock-users";
import type { Viewer } from "../accounts/session";
import { refuseIfOtherPlaying, refuseIfPlaying } from "../matches/live-match";
import { newId } from "../runtime/id";
import { Refusal } from "../runtime/refusal";
import type { Runtime } from "../runtime/runtime";
import { refuseIfBlocked } from "./blocks";
import { announceInvitation, getOffer, type Invitation, type Offer } from "./offer";

/** Without `to`, anyone who has the link may accept. */
export type InvitationRequest = { rules: RuleSetName; ranked: boolean; clock: ClockName; to?: string };

export type Draft = Pick<Invitation, "fromId" | "rules" | "ranked" | "clock" | "rematchOf"> & {
  to: { id: string; name: string } | null;
};

const lastsMs = { invitation: 60 * 60_000, rematch: 2 * 60_000 };

export async function invite(
  runtime: Runtime,
  viewer: Viewer,
  { to: name, ...terms }: InvitationRequest,
): Promise<Offer> {
  if (viewer.kind !== "member" && (terms.ranked || name !== undefined)) {
    throw new Refusal("forbidden", "A guest can make an unranked link. For more, sign up: your matches come with you.");
  }
  const member = name === undefined ? null : await requireMember(runtime.db, name);
  if (member?.id === viewer.id) throw new Refusal("bad_input", "That is your own name. Invite someone else.");
  const to = member && { id: member.id, name: member.username };

  const invitation = await runtime.db.transaction(async (tx) => {
    await lockUsers(tx, to ? [viewer.id, to.id] : [viewer.id]);
    return openInvitation(tx, { ...terms, fromId: viewer.id, to, rematchOf: null }, runtime.now());
  });
  announceInvitation(runtime, invitation);
  return getOffer(runtime, viewer, invitation.id);
}

/** Runs in a transaction that has locked the users. It replaces an open invitation to the same player. */
export async function openInvitation(tx: Database, { to, ...draft }: Draft, now: number): Promise<Invitation> {
  if (to) await refuseIfBlocked(tx, draft.fromId, to);
  await refuseIfPlaying(tx, draft.fromId);
  if (to) {
    await refuseIfOtherPlaying(tx, to);
    await tx
      .update(invitations)
      .set({ state: "withdrawn" })
      .where(and(eq(invitations.fromId, draft.fromId), eq(invitations.toId, to.id), eq(invitations.state, "open")));
  }
  const invitation: Invitation = {
    ...draft,
    id: newId(),
    toId: to?.id ?? null,
    state: "open",
    matchId: null,
    createdAt: now,
    expiresAt: now + (draft.rematchOf ? lastsMs.rematch : lastsMs.invitation),
  };
  await tx.insert(invitations).values(invitation);
  return invitation;
}
