import type { Database } from "@/db/connection";
import { claimedNames } from "@/db/schema/accounts";
import { isReserved } from "@/server/core/users/username";
import { refusal } from "@/server/refusals/refusal";

/** In the transaction that gives the name to a user. It is never free again. */
export async function claimName(tx: Database, username: string): Promise<void> {
  if (isReserved(username)) throw refusal("nameReserved", { name: username });
  const claimed = await tx
    .insert(claimedNames)
    .values({ name: username.toLowerCase() })
    .onConflictDoNothing()
    .returning();
  if (claimed.length === 0) throw refusal("nameTaken", { name: username });
}
