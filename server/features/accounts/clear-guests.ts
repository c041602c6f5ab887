import { and, eq, gt, lt, notExists, sql } from "drizzle-orm";
import { seats } from "@/db/schema/matches";
import { presence, users } from "@/db/schema/users";
import type { Runtime } from "@/server/runtime/runtime";

const keptMs = 7 * 24 * 60 * 60 * 1000;

/** Those who hold no seat, and have not been seen for a week. A guest who has played stays, as a name in a replay. */
export async function clearUnusedGuests({ db, now }: Runtime): Promise<void> {
  const since = now() - keptMs;
  await db.delete(users).where(
    and(
      sql`${users.kind} = 'guest'`,
      lt(users.createdAt, since),
      notExists(db.select().from(seats).where(eq(seats.userId, users.id))),
      notExists(
        db
          .select()
          .from(presence)
          .where(and(eq(presence.userId, users.id), gt(presence.seenAt, since))),
      ),
    ),
  );
}
