import { and, eq, gt, inArray, isNotNull, lte, notInArray, sql } from "drizzle-orm";
import { instantText } from "@/db/schema/columns";
import { presence, users } from "@/db/schema/users";
import { runHook } from "@/server/runtime/hooks";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";
import { userLeft } from "./hooks";

export const presenceRefreshMs = 8000;
const onlineForMs = 20_000;
/** Whoever is back within this time, as after a reload, was never away. */
const backWithinMs = 2000;
const usersPerStatement = 500;

/** By user, how many subscriptions they have open on this process. */
const visitsOf = perRuntime(() => new Map<string, number>());

/** Whoever was seen after this time is online. */
export function onlineSince(now: number): number {
  return now - onlineForMs;
}

/** Returns the function to call when the subscription ends. */
export async function comeOnline(runtime: Runtime, userId: string): Promise<() => void> {
  const visits = visitsOf(runtime);
  if (!visits.has(userId)) await markSeen(runtime, [userId]);
  visits.set(userId, (visits.get(userId) ?? 0) + 1);
  return () => {
    const left = (visits.get(userId) ?? 0) - 1;
    if (left > 0) return void visits.set(userId, left);
    visits.delete(userId);
    const leftAt = runtime.now();
    runtime.timers.after(backWithinMs, () => markGone(runtime, userId, leftAt));
  };
}

export async function refreshPresence(runtime: Runtime): Promise<void> {
  // Sorted, so that two processes that write the same users lock them in the same order.
  const userIds = [...visitsOf(runtime).keys()].sort();
  while (userIds.length > 0) await markSeen(runtime, userIds.splice(0, usersPerStatement));
}

/** People, and no bots. */
export function countOnline({ db, now }: Runtime): Promise<number> {
  const bots = db.select({ id: users.id }).from(users).where(isNotNull(users.ownerId));
  return db.$count(presence, and(gt(presence.seenAt, onlineSince(now())), notInArray(presence.userId, bots)));
}

export async function onlineAmong({ db, now }: Runtime, userIds: readonly string[]): Promise<string[]> {
  const rows = await db
    .select({ userId: presence.userId })
    .from(presence)
    .where(and(inArray(presence.userId, userIds), gt(presence.seenAt, onlineSince(now()))));
  return rows.map(({ userId }) => userId);
}

/** One parameter for all the users: building a row for each of thousands would hold up the shots. */
const seenQuery = perRuntime(({ db }) =>
  db
    .insert(presence)
    .select(
      sql`select unnest(string_to_array(${sql.placeholder("ids")}, ',')::uuid[]), ${sql.placeholder("seenAt")}::text::timestamptz`,
    )
    .onConflictDoUpdate({ target: presence.userId, set: { seenAt: sql`excluded.seen_at` } })
    .prepare("seen"),
);

async function markSeen(runtime: Runtime, userIds: readonly string[]): Promise<void> {
  await seenQuery(runtime).execute({ ids: userIds.join(), seenAt: instantText(runtime.now()) });
}

/** If they have another tab on another process, that one's next refresh brings them back. */
async function markGone(runtime: Runtime, userId: string, leftAt: number): Promise<void> {
  if (visitsOf(runtime).has(userId)) return;
  const gone = await runtime.db
    .update(presence)
    .set({ seenAt: onlineSince(runtime.now()) })
    .where(and(eq(presence.userId, userId), lte(presence.seenAt, leftAt)))
    .returning({ userId: presence.userId });
  if (gone.length > 0) await runHook(userLeft, runtime, userId);
}
