import { inArray, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import type { Database } from "@/db/connection";
import { ratings } from "@/db/schema/ratings";
import { users } from "@/db/schema/users";

/** Whether a user's standings are to be left off the ladders. */
export function isKeptOffLadders(userId: string | PgColumn): SQL<boolean> {
  return sql`(select kept.is_off_ladders or kept.banned_at is not null from ${users} as kept where kept.id = ${userId})`;
}

/** In the transaction that bans these users or takes them off the ladders, or undoes either. */
export async function refreshListing(tx: Database, userIds: readonly string[]): Promise<void> {
  await tx
    .update(ratings)
    .set({ hidden: isKeptOffLadders(ratings.userId) })
    .where(inArray(ratings.userId, userIds));
}
