import type { SQL } from "drizzle-orm";
import { and, eq, inArray, isNotNull, sql } from "drizzle-orm";
import { invitations } from "@/db/schema/invitations";
import { matchOrigins } from "@/server/core/matches/hooks";
import { userBlocked, userData, userLeft, userWithdrawn } from "@/server/core/users/hooks";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { announceInvitation, involving, readOffers, stillOpen } from "./offer";

async function deleteInvitationsOf(runtime: Runtime, tx: Transaction, userId: string): Promise<void> {
  const deleted = await tx.delete(invitations).where(involving(userId)).returning();
  for (const invitation of deleted) tx.afterCommit(() => announceInvitation(runtime, invitation));
}

function between(both: string[]): SQL | undefined {
  return and(inArray(invitations.fromId, both), inArray(invitations.toId, both));
}

export const invitationHooks = [
  matchOrigins.on("invitation"),
  userBlocked.on(async (runtime, tx, { userId, blockedId }) => {
    await tx
      .update(invitations)
      .set({ state: sql`case when ${invitations.fromId} = ${userId} then 'withdrawn' else 'declined' end` })
      .where(and(eq(invitations.state, "open"), between([userId, blockedId])));
    tx.afterCommit(() => announceInvitation(runtime, { fromId: userId, toId: blockedId }));
  }),

  // A rematch starts at once, so its offer is no use without its maker.
  userLeft.on(async (runtime, userId) => {
    const withdrawn = await runtime.db
      .update(invitations)
      .set({ state: "withdrawn" })
      .where(and(eq(invitations.fromId, userId), isNotNull(invitations.rematchOf), stillOpen(runtime.now())))
      .returning();
    for (const invitation of withdrawn) announceInvitation(runtime, invitation);
  }),

  userWithdrawn.on(deleteInvitationsOf),

  userData.on({
    columns: [invitations.fromId, invitations.toId],
    async merge(runtime, tx, { guestId, memberId }) {
      await tx.delete(invitations).where(between([guestId, memberId]));
      await tx.update(invitations).set({ fromId: memberId }).where(eq(invitations.fromId, guestId));
      await tx.update(invitations).set({ toId: memberId }).where(eq(invitations.toId, guestId));
      tx.afterCommit(() => announceInvitation(runtime, { fromId: memberId, toId: null }));
    },
    remove: deleteInvitationsOf,
    export: async (runtime, viewer) => ({ invitations: await readOffers(runtime, viewer, involving(viewer.id)) }),
  }),
];
