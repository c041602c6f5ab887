import { eq } from "drizzle-orm";
import { users } from "@/db/schema/users";
import { userData } from "@/server/core/users/hooks";
import type { Runtime } from "@/server/runtime/runtime";
import { type Confirmation, confirmOwner } from "./verify-owner";
import { withdrawUser } from "./withdraw-user";

/** The user's row stays, with nothing in it that names them, so that their opponents keep their replays. */
export async function deleteAccount(runtime: Runtime, confirmation: Confirmation): Promise<void> {
  const { id } = await confirmOwner(runtime, confirmation);
  await withdrawUser(runtime, id, async (tx) => {
    for (const part of userData.handlers(runtime)) await part.remove(runtime, tx, id);
    await tx
      .update(users)
      .set({ kind: "deleted", username: null, passwordHash: null, recoveryHash: null, unsavedRecoveryHash: null })
      .where(eq(users.id, id));
  });
}
