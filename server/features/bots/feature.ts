import { eq } from "drizzle-orm";
import { users } from "@/db/schema/users";
import { userData } from "@/server/core/users/hooks";
import { erased } from "@/server/features/accounts/delete-account";
import type { Feature } from "@/server/runtime/feature";
import { listOwnBots } from "./list-bots";
import { botProcedures } from "./router";

export const bots = {
  procedures: { bot: botProcedures },
  hooks: [
    userData.on({
      columns: [users.ownerId],
      merge: null,
      // Their bots were deleted first. Only one that was made in that very moment can be left.
      async remove(_, tx, userId) {
        await tx.update(users).set(erased).where(eq(users.ownerId, userId));
      },
      export: async (runtime, { id }) => ({ bots: await listOwnBots(runtime, id) }),
    }),
  ],
} satisfies Feature;
