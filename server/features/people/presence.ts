import { and, eq, gt, type SQL, sql } from "drizzle-orm";
import { presence, users } from "@/db/schema/users";
import { memberById } from "@/server/core/users/find-member";
import { onlineSince } from "@/server/core/users/presence";
import type { Runtime } from "@/server/runtime/runtime";

/** For a query of users. Whoever hides their presence is never shown as online. */
export function isShownOnline({ now }: Runtime): SQL<boolean> {
  const isSeen = and(eq(presence.userId, users.id), gt(presence.seenAt, onlineSince(now())));
  return sql`(not ${users.hidesPresence} and exists (select from ${presence} where ${isSeen}))`;
}

export async function hidesPresence({ db }: Runtime, userId: string): Promise<boolean> {
  return (await memberById(db, userId))?.hidesPresence ?? false;
}

export async function setHidesPresence({ db }: Runtime, userId: string, on: boolean): Promise<void> {
  await db.update(users).set({ hidesPresence: on }).where(eq(users.id, userId));
}
