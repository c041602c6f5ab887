import { count, gt, sql } from "drizzle-orm";
import { presence } from "@/db/schema/lobby";
import { perRuntime } from "../runtime/per-runtime";
import type { Runtime } from "../runtime/runtime";

export const presenceRefreshMs = 8000;
const onlineForMs = 20_000;

/** One entry for each tab that is open on this process. */
const visitsOf = perRuntime(() => new Set<{ userId: string }>());

/** Returns the function to call when the tab closes. */
export async function comeOnline(runtime: Runtime, userId: string): Promise<() => void> {
  await markSeen(runtime, [userId]);
  const visit = { userId };
  visitsOf(runtime).add(visit);
  return () => visitsOf(runtime).delete(visit);
}

export async function refreshPresence(runtime: Runtime): Promise<void> {
  const userIds = new Set([...visitsOf(runtime)].map(({ userId }) => userId));
  if (userIds.size > 0) await markSeen(runtime, [...userIds]);
}

export async function countOnline(runtime: Runtime): Promise<number> {
  const [row] = await runtime.db
    .select({ online: count() })
    .from(presence)
    .where(gt(presence.seenAt, runtime.now() - onlineForMs));
  return row?.online ?? 0;
}

/** Sorted, so that two processes that write the same users lock them in the same order. */
async function markSeen(runtime: Runtime, userIds: string[]): Promise<void> {
  const seenAt = runtime.now();
  await runtime.db
    .insert(presence)
    .values(userIds.sort().map((userId) => ({ userId, seenAt })))
    .onConflictDoUpdate({ target: presence.userId, set: { seenAt: sql`excluded.seen_at` } });
}
