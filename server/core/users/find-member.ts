import { eq } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { lowerCase, users } from "@/db/schema/users";
import { refusal } from "@/server/refusals/refusal";
import { usernamePattern } from "./username";

export type Member = typeof users.$inferSelect & { username: string };

/** Letter case is ignored. */
export async function findMember(db: Database, name: string): Promise<Member | null> {
  if (!usernamePattern.test(name)) return null;
  const [user] = await db
    .select()
    .from(users)
    .where(eq(lowerCase(users.username), name.toLowerCase()));
  return user?.username ? { ...user, username: user.username } : null;
}

export async function memberById(db: Database, id: string): Promise<Member | null> {
  const [user] = await db.select().from(users).where(eq(users.id, id));
  return user?.username ? { ...user, username: user.username } : null;
}

export async function requireMember(db: Database, name: string): Promise<Member> {
  const member = await findMember(db, name);
  if (!member) throw refusal("noSuchPlayer");
  return member;
}
