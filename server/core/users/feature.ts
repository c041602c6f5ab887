import { eq, or } from "drizzle-orm";
import { instantText } from "@/db/schema/columns";
import { blocks, claimedNames, endedSessions, presence } from "@/db/schema/users";
import { dayMs } from "@/server/runtime/calendar";
import type { Feature } from "@/server/runtime/feature";
import { listBlocked } from "./blocks";
import { userData } from "./hooks";
import { presenceRefreshMs, recountPresence, refreshPresence } from "./presence";
import { forgetOldSessions } from "./sign-out";

export const usersCore = {
  hooks: [
    userData.on({
      columns: [presence.userId, blocks.userId, blocks.blockedId, endedSessions.userId, claimedNames.userId],
      async merge(_, tx, { guestId }) {
        await tx.delete(presence).where(eq(presence.userId, guestId));
      },
      async remove(_, tx, userId) {
        for (const table of [presence, endedSessions]) await tx.delete(table).where(eq(table.userId, userId));
        await tx.delete(blocks).where(or(eq(blocks.userId, userId), eq(blocks.blockedId, userId)));
        await tx.update(claimedNames).set({ userId: null }).where(eq(claimedNames.userId, userId));
      },
      async export(runtime, viewer) {
        const ended = await runtime.db.select().from(endedSessions).where(eq(endedSessions.userId, viewer.id));
        const signOuts = ended.map(({ endedAt }) => instantText(endedAt)).sort();
        const claimed = await runtime.db.select().from(claimedNames).where(eq(claimedNames.userId, viewer.id));
        return { blocked: await listBlocked(runtime, viewer), signOuts, names: claimed.map(({ name }) => name) };
      },
    }),
  ],
  chores: [
    { name: "presence", everyMs: presenceRefreshMs, run: refreshPresence },
    { name: "ended sessions", everyMs: dayMs, run: forgetOldSessions },
  ],
  // A full disk must not keep the site from starting, and a stale count mends itself in minutes.
  start: (runtime) =>
    recountPresence(runtime).catch((err: unknown) => runtime.log.warn({ err }, "Could not recount who is online")),
} satisfies Feature;
