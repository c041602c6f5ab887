import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { type Role, users } from "@/db/schema/users";
import { lockUsers, type User } from "./lock-users";
import { userRefusals } from "./refusals";

export type Staff = { id: string; role: Exclude<Role, "member"> };

/** It is the condition of their index, so it has no parameter. */
export const isStaffRow = sql`${users.role} <> 'member'`;

/** A role counts for nothing while its holder is banned. */
export function asStaff(user: Pick<User, "id" | "role" | "bannedAt"> | undefined): Staff | null {
  return user && user.role !== "member" && user.bannedAt === null ? { id: user.id, role: user.role } : null;
}

/** The same as `asStaff`, as a condition in any query. */
export function isStaffUser(id: string): SQL {
  return sql`exists (select from ${users} staff where staff.id = ${id} and staff.role <> 'member' and staff.banned_at is null)`;
}

/** From the database for each call, so that a role ends at once whatever a socket has heard. */
export async function requireStaff(db: Database, id: string): Promise<Staff> {
  const [user] = await db.select().from(users).where(eq(users.id, id));
  const staff = asStaff(user);
  if (!staff) throw userRefusals.staffOnly();
  return staff;
}

export async function adminIds(db: Database): Promise<string[]> {
  const rows = await db
    .select({ id: users.id })
    .from(users)
    .where(and(isStaffRow, eq(users.role, "admin"), isNull(users.bannedAt)));
  return rows.map(({ id }) => id);
}

/** It locks every admin, so that the last two cannot both leave at once. Call it before locking any one of them. */
export async function refuseIfLastAdmin(tx: Database, id: string): Promise<void> {
  const admins = (await lockUsers(tx, [id, ...(await adminIds(tx))])).filter((user) => asStaff(user)?.role === "admin");
  if (admins.length === 1 && admins[0]?.id === id) throw userRefusals.lastAdmin();
}
