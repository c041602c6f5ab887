import { eq } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { claimedNames } from "@/db/schema/accounts";
import type { Member } from "@/server/core/users/find-member";
import { findMember, memberById } from "@/server/core/users/find-member";
import { isReserved, usernamePattern } from "@/server/core/users/username";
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

/** For signing in, where a name that the host has changed must still work. */
export async function findMemberByAnyName(db: Database, name: string): Promise<Member | null> {
  const member = await findMember(db, name);
  if (member || !usernamePattern.test(name)) return member;
  const [claim] = await db.select().from(claimedNames).where(eq(claimedNames.name, name.toLowerCase()));
  return claim?.userId ? memberById(db, claim.userId) : null;
}
