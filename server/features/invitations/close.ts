import { and, eq } from "drizzle-orm";
import { invitations } from "@/db/schema/invitations";
import type { Viewer } from "@/server/core/users/session";
import type { Runtime } from "@/server/runtime/runtime";
import { announceInvitation, getOffer, type Offer, requireInvitation, roleIn, stillOpen } from "./offer";
import { invitationRefusals } from "./refusals";

const closers = {
  declined: { role: "invitee", otherwise: invitationRefusals.onlyInviteeDeclines },
  withdrawn: { role: "inviter", otherwise: invitationRefusals.onlyInviterWithdraws },
} as const;

/** One that is no longer open stays as it is, and the answer says how. */
export async function closeInvitation(
  runtime: Runtime,
  viewer: Viewer | null,
  id: string,
  state: keyof typeof closers,
): Promise<Offer> {
  const invitation = await requireInvitation(runtime.db, id);
  const { role, otherwise } = closers[state];
  if (roleIn(invitation, viewer) !== role) throw otherwise();
  // A link may have gone to a whole group, and one of them cannot decline for the others.
  if (state === "declined" && invitation.toId === null) return getOffer(runtime, viewer, id);
  await runtime.db
    .update(invitations)
    .set({ state })
    .where(and(eq(invitations.id, id), stillOpen(runtime.now())));
  announceInvitation(runtime, invitation);
  return getOffer(runtime, viewer, id);
}
