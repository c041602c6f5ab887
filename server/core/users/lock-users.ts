import { inArray } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { users } from "@/db/schema/users";

export type User = typeof users.$inferSelect;

/**
 * Whatever changes a user's search, seat or rating locks their row first, so such changes take turns.
 * Locking in the order of ids keeps two transactions from waiting for each other.
 */
export function lockUsers(tx: Database, ids: readonly string[]): Promise<User[]> {
  return tx
    .select()
    .from(users)
    .where(inArray(users.id, ids))
    .orderBy(users.id)
    .for("no key update")
    .prepare("lock_users")
    .execute();
}
