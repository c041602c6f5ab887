import { eq } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { claimedNames, lowerCase, users } from "@/db/schema/users";
import { userRefusals } from "./refusals";
import { usernamePattern } from "./username";

export type Member = typeof users.$inferSelect & { username: string };

/** Letter case is ignored. A name from before a rename still finds its owner, since it is never anyone else's. */
export async function findMember(db: Database, name: string): Promise<Member | null> {
  if (!usernamePattern.test(name)) return null;
  const [user] = await db
    .select()
    .from(users)
    .where(eq(lowerCase(users.username), name.toLowerCase()));
  if (user?.username) return { ...user, username: user.username };
  const [claim] = await db.select().from(claimedNames).where(eq(claimedNames.name, name.toLowerCase()));
  return claim?.userId ? memberById(db, claim.userId) : null;
}

export async function memberById(db: Database, id: string): Promise<Member | null> {
  const [user] = await db.select().from(users).where(eq(users.id, id));
  return user?.username ? { ...user, username: user.username } : null;
}

export async function requireMember(db: Database, name: string): Promise<Member> {
  const member = await findMember(db, name);
  if (!member) throw userRefusals.noSuchPlayer();
  return member;
}
