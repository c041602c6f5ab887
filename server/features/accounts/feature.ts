import { eq } from "drizzle-orm";
import { identities, passwordResets, recoveryLinks } from "@/db/schema/accounts";
import { userData } from "@/server/core/users/hooks";
import type { Feature } from "@/server/runtime/feature";
import { clearUnusedGuests, eraseOldGuests } from "./clear-guests";
import { accountProcedures } from "./router";

export const accounts = {
  procedures: { account: accountProcedures },
  hooks: [
    userData.on({
      columns: [identities.userId, recoveryLinks.userId, passwordResets.userId],
      // A guest's identity stays theirs: whoever signs in next at a shared computer may be someone else.
      merge: async () => {},
      async remove(_, tx, userId) {
        for (const table of [identities, recoveryLinks, passwordResets])
          await tx.delete(table).where(eq(table.userId, userId));
      },
      export: async ({ db }, { id }) => ({
        identities: await db
          .select({ provider: identities.provider, subject: identities.subject })
          .from(identities)
          .where(eq(identities.userId, id)),
      }),
    }),
  ],
  chores: [
    { name: "guests", everyMs: 60 * 60_000, run: clearUnusedGuests },
    { name: "old guests", everyMs: 60 * 60_000, run: eraseOldGuests },
  ],
} satisfies Feature;
