import type { Database } from "@/db/connection";
import { claimedNames } from "@/db/schema/accounts";
import { Refusal } from "../runtime/refusal";
import { isReserved } from "./username";

/** In the transaction that gives the name to a user. It is never free again. */
export async function claimName(tx: Database, username: string): Promise<void> {
  const refusal = (why: string): Refusal =>
    new Refusal("username_taken", `The name ${username} is ${why}. Choose another.`, "username");
  if (isReserved(username)) throw refusal("reserved");
  const claimed = await tx
    .insert(claimedNames)
    .values({ name: username.toLowerCase() })
    .onConflictDoNothing()
    .returning();
  if (claimed.length === 0) throw refusal("taken");
}
