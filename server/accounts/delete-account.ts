import { eq, or } from "drizzle-orm";
import { identities, users } from "@/db/schema/accounts";
import { blocks } from "@/db/schema/invitations";
import { ratingHistory, ratings } from "@/db/schema/ratings";
import type { Runtime } from "../runtime/runtime";
import { type Confirmation, confirmOwner } from "./prove-owner";
import { withdrawUser } from "./withdraw-user";

/** The user's row stays, with nothing in it that names them, so that their opponents keep their replays. */
export async function deleteAccount(runtime: Runtime, confirmation: Confirmation): Promise<void> {
  const { id } = await confirmOwner(runtime, confirmation);
  await withdrawUser(runtime, id, async (tx) => {
    for (const table of [identities, ratings, ratingHistory]) await tx.delete(table).where(eq(table.userId, id));
    await tx.delete(blocks).where(or(eq(blocks.userId, id), eq(blocks.blockedId, id)));
    await tx
      .update(users)
      .set({ kind: "deleted", username: null, passwordHash: null, recoveryHash: null })
      .where(eq(users.id, id));
  });
}
