import { and, eq, gt, inArray, isNotNull, lte, notInArray, sql } from "drizzle-orm";
import { instantText } from "@/db/schema/columns";
import { presence, users } from "@/db/schema/users";
import { runHook } from "@/server/runtime/hooks";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";
import { userLeft } from "./hooks";

/** Coming and going are written at once. Refreshing is only so that the users of a process that has died go offline too. */
export const presenceRefreshMs = 90_000;
const onlineForMs = 200_000;
/** Asks every process to write who is on it. */
const rollCall = "presence:everyone";
/** Whoever is back within this time, as after a reload, was never away. */
const backWithinMs = 2000;
const usersPerStatement = 500;

/** By user, how many subscriptions they have open on this process. */
const visitsOf = perRuntime(() => new Map<string, { count: number; stopListening(): void }>());

/** Whoever was seen after this time is online. */
export function onlineSince(now: number): number {
  return now - onlineForMs;
}

/** Returns the function to call when the subscription ends. */
export async function comeOnline(runtime: Runtime, userId: string): Promise<() => void> {
  const visits = visitsOf(runtime);
  if (!visits.has(userId)) await markSeen(runtime, [userId]);
  // Another process says so when the user has left it, and this one then says that they are still here.
  const answer = (): void => runtime.timers.after(0, () => markSeen(runtime, visits.has(userId) ? [userId] : []));
  const visit = visits.get(userId) ?? { count: 0, stopListening: runtime.bus.subscribe(`presence:${userId}`, answer) };
  visits.set(userId, visit);
  visit.count += 1;
  return () => {
    visit.count -= 1;
    if (visit.count > 0) return;
    visits.delete(userId);
    visit.stopListening();
    const leftAt = runtime.now();
    runtime.timers.after(backWithinMs, () => markGone(runtime, userId, leftAt));
  };
}

/** At a start, whoever was on a process that has stopped is still written as online. */
export async function recountPresence(runtime: Runtime): Promise<void> {
  const since = onlineSince(runtime.now());
  await runtime.db.update(presence).set({ seenAt: since }).where(gt(presence.seenAt, since));
  runtime.bus.publish(rollCall);
  runtime.bus.subscribe(rollCall, () => runtime.timers.after(0, () => refreshPresence(runtime)));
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

export async function onlineAmong(
  { db, now }: Pick<Runtime, "db" | "now">,
  userIds: readonly string[],
): Promise<string[]> {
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
  if (userIds.length > 0) await seenQuery(runtime).execute({ ids: userIds.join(), seenAt: instantText(runtime.now()) });
}

async function markGone(runtime: Runtime, userId: string, leftAt: number): Promise<void> {
  if (visitsOf(runtime).has(userId)) return;
  const gone = await runtime.db
    .update(presence)
    .set({ seenAt: onlineSince(runtime.now()) })
    .where(and(eq(presence.userId, userId), lte(presence.seenAt, leftAt)))
    .returning({ userId: presence.userId });
  runtime.bus.publish(`presence:${userId}`);
  if (gone.length > 0) await runHook(userLeft, runtime, userId);
}
