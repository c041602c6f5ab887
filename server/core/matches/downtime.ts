import { gte, isNull, sql } from "drizzle-orm";
import { liveness } from "@/db/schema/liveness";
import { matches } from "@/db/schema/matches";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";

/** How long a process trusts its last heartbeat. */
const freshMs = 400;
/** A running server may be this late with a heartbeat and not count as down. */
const graceMs = 3000;
/** At a start, any gap that a running server would not have left is downtime. */
const graceAtStartMs = 1000;

type Heartbeat = { at: number | null; pending: Promise<void> | null };
const heartbeatOf = perRuntime((): Heartbeat => ({ at: null, pending: null }));

/**
 * Records that a server is up, and gives live clocks back any time during which none could reach the database.
 * Call it before reading the time for a match: that is what keeps an outage from forfeiting anybody.
 */
export async function accountForDowntime(runtime: Runtime): Promise<void> {
  const heartbeat = heartbeatOf(runtime);
  const now = runtime.now();
  if (heartbeat.at !== null && now - heartbeat.at < freshMs) return;
  heartbeat.pending ??= beat(runtime, now, heartbeat.at === null ? graceAtStartMs : graceMs)
    .then(() => {
      heartbeat.at = now;
    })
    .finally(() => {
      heartbeat.pending = null;
    });
  await heartbeat.pending;
  // The heartbeat itself may have sat through an outage.
  if (runtime.now() - (heartbeat.at ?? now) >= graceMs) await accountForDowntime(runtime);
}

async function beat({ db, bus, log }: Runtime, now: number, allowedGapMs: number): Promise<void> {
  const seenAt = sql`greatest(${liveness.seenAt}, ${sql.param(now, liveness.seenAt)})`;
  const onTime = await db
    .update(liveness)
    .set({ seenAt })
    .where(gte(liveness.seenAt, now - allowedGapMs))
    .returning()
    .prepare("heartbeat")
    .execute();
  if (onTime.length > 0) return;

  const moved = await db.transaction(async (tx) => {
    await tx.insert(liveness).values({ seenAt: now }).onConflictDoNothing();
    const [last] = await tx.select().from(liveness).for("update");
    const gapMs = now - (last?.seenAt ?? now);
    if (gapMs <= allowedGapMs) return [];

    await tx.update(liveness).set({ seenAt });
    const gap = sql`make_interval(secs => ${gapMs / 1000})`;
    return tx
      .update(matches)
      .set({
        turnStartedAt: sql`${matches.turnStartedAt} + ${gap}`,
        dueAt: sql`${matches.dueAt} + ${gap}`,
        version: sql`${matches.version} + 1`,
      })
      .where(isNull(matches.endedAt))
      .returning({ id: matches.id, version: matches.version });
  });

  if (moved.length > 0) log.info({ matches: moved.length }, "Gave the downtime back to the clocks");
  for (const { id, version } of moved) bus.publish(`match:${id}`, { type: "changed", version });
}
