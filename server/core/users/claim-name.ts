import { eq } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { claimedNames } from "@/db/schema/users";
import { userRefusals } from "./refusals";
import { isReserved } from "./username";

/** In the transaction that gives the name to a user. It is never anyone else's, but they may have it back. */
export async function claimName(tx: Database, username: string, userId: string): Promise<void> {
  if (isReserved(username)) throw userRefusals.nameReserved({ name: username });
  const claimed = await tx
    .insert(claimedNames)
    .values({ name: username.toLowerCase(), userId })
    .onConflictDoUpdate({ target: claimedNames.name, set: { userId }, setWhere: eq(claimedNames.userId, userId) })
    .returning();
  if (claimed.length === 0) throw userRefusals.nameTaken({ name: username });
}

/** Keeps these names from everyone who does not have them already. */
export async function reserveNames(db: Database, usernames: readonly string[]): Promise<void> {
  await db
    .insert(claimedNames)
    .values(usernames.map((name) => ({ name: name.toLowerCase() })))
    .onConflictDoNothing();
}
