import { and, eq, gt, isNotNull, lt, notExists, or, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { seats } from "@/db/schema/matches";
import { presence, users } from "@/db/schema/users";
import { userData } from "@/server/core/users/hooks";
import { dayMs } from "@/server/runtime/calendar";
import type { Runtime } from "@/server/runtime/runtime";
import { eraseUser } from "./delete-account";

/** The rest wait for the next run. */
const erasedAtOnce = 500;

function isGuestAwaySince(db: Database, since: number): SQL | undefined {
  const seenSince = and(eq(presence.userId, users.id), gt(presence.seenAt, since));
  return and(
    sql`${users.kind} = 'guest'`,
    lt(users.createdAt, since),
    notExists(db.select().from(presence).where(seenSince)),
  );
}

/** Those who have left nothing behind, and have not been seen for a week. A guest who has played stays, as a name in a replay. */
export async function clearUnusedGuests(runtime: Runtime): Promise<void> {
  const { db, now } = runtime;
  const keeping = userData.handlers(runtime).flatMap(({ keepsGuests = [] }) => keepsGuests);
  const unused = keeping.map((column) => notExists(db.select().from(column.table).where(eq(column, users.id))));
  await db.delete(users).where(and(isGuestAwaySince(db, now() - 7 * dayMs), ...unused));
}

/** After a year away, a guest who has played goes as a deleted account does. */
export async function eraseOldGuests(runtime: Runtime): Promise<void> {
  const { db, now } = runtime;
  const since = now() - 365 * dayMs;
  // A program can play without ever being seen online.
  const playedSince = and(eq(seats.userId, users.id), or(gt(seats.finishedAt, since), isNotNull(seats.live)));
  const gone = await db
    .select({ id: users.id })
    .from(users)
    .where(and(isGuestAwaySince(db, since), notExists(db.select().from(seats).where(playedSince))))
    .limit(erasedAtOnce);
  for (const { id } of gone) await eraseUser(runtime, id);
}
