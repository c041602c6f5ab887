import { and, eq, inArray } from "drizzle-orm";
import { notices } from "@/db/schema/inbox";
import { userData } from "@/server/core/users/hooks";
import type { Feature } from "@/server/runtime/feature";
import { announceInbox } from "./notify";
import { clearOldNotices, readNotices } from "./read-inbox";
import { inboxProcedures } from "./router";

export const inboxCore = {
  procedures: { inbox: inboxProcedures },
  hooks: [
    userData.on({
      columns: [notices.userId, notices.aboutId],
      async merge(runtime, tx, { guestId, memberId }) {
        const membersTopics = tx.select({ topic: notices.topic }).from(notices).where(eq(notices.userId, memberId));
        await tx.delete(notices).where(and(eq(notices.userId, guestId), inArray(notices.topic, membersTopics)));
        await tx.update(notices).set({ userId: memberId }).where(eq(notices.userId, guestId));
        await tx.update(notices).set({ aboutId: memberId }).where(eq(notices.aboutId, guestId));
        tx.afterCommit(() => announceInbox(runtime, memberId));
      },
      async remove(_, tx, userId) {
        await tx.delete(notices).where(eq(notices.userId, userId));
        await tx.update(notices).set({ aboutId: null }).where(eq(notices.aboutId, userId));
      },
      export: async ({ db }, viewer) => ({ inbox: await readNotices(db, eq(notices.userId, viewer.id)) }),
    }),
  ],
  chores: [{ name: "inbox", everyMs: 6 * 60 * 60_000, run: clearOldNotices }],
} satisfies Feature;
