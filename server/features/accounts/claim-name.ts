import { eq } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { claimedNames } from "@/db/schema/accounts";
import { isReserved } from "@/server/core/users/username";
import { refusal } from "@/server/refusals/refusal";

/** In the transaction that gives the name to a user. It is never anyone else's, but they may have it back. */
export async function claimName(tx: Database, username: string, userId: string): Promise<void> {
  if (isReserved(username)) throw refusal("nameReserved", { name: username });
  const claimed = await tx
    .insert(claimedNames)
    .values({ name: username.toLowerCase(), userId })
    .onConflictDoUpdate({ target: claimedNames.name, set: { userId }, setWhere: eq(claimedNames.userId, userId) })
    .returning();
  if (claimed.length === 0) throw refusal("nameTaken", { name: username });
}
