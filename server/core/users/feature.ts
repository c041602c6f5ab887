import { eq, or } from "drizzle-orm";
import { blocks, presence } from "@/db/schema/users";
import type { Feature } from "@/server/runtime/feature";
import { listBlocked } from "./blocks";
import { userData } from "./hooks";
import { presenceRefreshMs, recountPresence, refreshPresence } from "./presence";

export const usersCore = {
  hooks: [
    userData.on({
      columns: [presence.userId, blocks.userId, blocks.blockedId],
      async merge(_, tx, { guestId }) {
        await tx.delete(presence).where(eq(presence.userId, guestId));
      },
      async remove(_, tx, userId) {
        await tx.delete(presence).where(eq(presence.userId, userId));
        await tx.delete(blocks).where(or(eq(blocks.userId, userId), eq(blocks.blockedId, userId)));
      },
      export: async (runtime, viewer) => ({ blocked: await listBlocked(runtime, viewer) }),
    }),
  ],
  chores: [{ name: "presence", everyMs: presenceRefreshMs, run: refreshPresence }],
  // A full disk must not keep the site from starting, and a stale count mends itself in minutes.
  start: (runtime) =>
    recountPresence(runtime).catch((err: unknown) => runtime.log.warn({ err }, "Could not recount who is online")),
} satisfies Feature;
