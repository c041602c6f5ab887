import { eq, or } from "drizzle-orm";
import { follows } from "@/db/schema/people";
import { userBlocked, userData } from "@/server/core/users/hooks";
import type { Feature } from "@/server/runtime/feature";
import { endFollowsBetween, listFollowed } from "./follows";
import { hidesPresence } from "./presence";
import { peopleProcedures } from "./router";

export const people = {
  procedures: { player: peopleProcedures },
  hooks: [
    userBlocked.on((_, tx, { userId, blockedId }) => endFollowsBetween(tx, userId, blockedId)),
    userData.on({
      columns: [follows.userId, follows.followedId],
      merge: null,
      async remove(_, tx, userId) {
        await tx.delete(follows).where(or(eq(follows.userId, userId), eq(follows.followedId, userId)));
      },
      export: async (runtime, { id }) => ({
        following: (await listFollowed(runtime, id)).map(({ username }) => username),
        hidesPresence: await hidesPresence(runtime, id),
      }),
    }),
  ],
} satisfies Feature;
