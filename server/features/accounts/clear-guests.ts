import { and, eq, gt, lt, notExists, sql } from "drizzle-orm";
import { presence, users } from "@/db/schema/users";
import { userData } from "@/server/core/users/hooks";
import type { Runtime } from "@/server/runtime/runtime";

const keptMs = 7 * 24 * 60 * 60 * 1000;

/** Those who have left nothing behind, and have not been seen for a week. A guest who has played stays, as a name in a replay. */
export async function clearUnusedGuests(runtime: Runtime): Promise<void> {
  const { db, now } = runtime;
  const since = now() - keptMs;
  const keeping = userData.handlers(runtime).flatMap(({ keepsGuests = [] }) => keepsGuests);
  await db.delete(users).where(
    and(
      sql`${users.kind} = 'guest'`,
      lt(users.createdAt, since),
      ...keeping.map((column) => notExists(db.select().from(column.table).where(eq(column, users.id)))),
      notExists(
        db
          .select()
          .from(presence)
          .where(and(eq(presence.userId, users.id), gt(presence.seenAt, since))),
      ),
    ),
  );
}
