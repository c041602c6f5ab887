import { and, eq } from "drizzle-orm";
import { invitations } from "@/db/schema/invitations";
import type { ClockName } from "@/engine/rules/clock";
import type { RuleSetName } from "@/engine/rules/rule-set";
import { refuseUnlessAdmissible } from "@/server/core/matches/admission";
import { matchRefusals } from "@/server/core/matches/refusals";
import { requireMember } from "@/server/core/users/find-member";
import type { Viewer } from "@/server/core/users/session";
import { newId } from "@/server/runtime/id";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { inTransaction } from "@/server/runtime/transaction";
import { announceInvitation, getOffer, type Invitation, type Offer } from "./offer";

/** Without `to`, anyone who has the link may accept. */
export type InvitationRequest = { rules: RuleSetName; ranked: boolean; clock: ClockName; to?: string };

export type Draft = Pick<Invitation, "fromId" | "toId" | "rules" | "ranked" | "clock" | "rematchOf">;

const lastsMs = { invitation: 60 * 60_000, rematch: 2 * 60_000 };

export async function invite(
  runtime: Runtime,
  viewer: Viewer,
  { to: name, ...terms }: InvitationRequest,
): Promise<Offer> {
  const member = name === undefined ? null : await requireMember(runtime.db, name);
  if (viewer.kind === "guest" && (terms.ranked || member?.kind === "member")) throw matchRefusals.guestInvitation();
  if (member?.id === viewer.id) throw matchRefusals.inviteSelf();
  const draft = { ...terms, fromId: viewer.id, toId: member?.id ?? null, rematchOf: null };
  const invitation = await inTransaction(runtime, (tx) => openInvitation(tx, draft, runtime.now()));
  announceInvitation(runtime, invitation);
  return getOffer(runtime, viewer, invitation.id);
}

/** It replaces an open invitation to the same player. */
export async function openInvitation(tx: Transaction, draft: Draft, now: number): Promise<Invitation> {
  const { fromId, toId, ranked, rules } = draft;
  await refuseUnlessAdmissible(tx, { userIds: toId ? [fromId, toId] : [fromId], kind: "clocked", ranked, rules });
  if (toId) {
    await tx
      .update(invitations)
      .set({ state: "withdrawn" })
      .where(and(eq(invitations.fromId, fromId), eq(invitations.toId, toId), eq(invitations.state, "open")));
  }
  const invitation: Invitation = {
    ...draft,
    id: newId(),

    state: "open",
    matchId: null,
    createdAt: now,
    expiresAt: now + (draft.rematchOf ? lastsMs.rematch : lastsMs.invitation),
  };
  await tx.insert(invitations).values(invitation);
  return invitation;
}
