// Time in which nobody could play is charged to nobody. One row adds that time up, and each match notes how much of the
// total its clock already allows for. So giving time back is one small write, however many matches are live.

import { and, lt, sql } from "drizzle-orm";
import { liveness } from "@/db/schema/liveness";
import { isLiveRow, matches } from "@/db/schema/matches";
import { isRunning } from "@/engine/rules/match";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";
import type { StoredMatch } from "./stored-match";

/** How long a process trusts its last heartbeat. */
const freshMs = 400;
/** A running server may be this late with a heartbeat and not count as down. */
const allowedGapMs = 3000;
/** At a start, any gap that a running server would not have left is downtime. */
const allowedGapAtStartMs = 1000;
/** After a move could not be stored, the clocks stand still for this long. Each further failure starts it again. */
export const stallMs = 5000;
/** During a stall the total keeps growing, and the matches are rewritten in steps of this size. */
const stepMs = 2000;
const matchesPerStatement = 200;

/** `shownMs` is the total that this process last wrote into the live matches. */
type Heartbeat = {
  at: number | null;
  pending: Promise<void> | null;
  downtimeMs: number;
  stalledUntil: number;
  shownMs: number | null;
};
const heartbeatOf = perRuntime(
  (): Heartbeat => ({ at: null, pending: null, downtimeMs: 0, stalledUntil: 0, shownMs: null }),
);

/**
 * Records that a server is up, and returns the site's total downtime.
 * Call it before reading the time for a match: that is what keeps an outage from forfeiting anybody.
 */
export async function accountForDowntime(runtime: Runtime): Promise<number> {
  const heartbeat = heartbeatOf(runtime);
  const now = runtime.now();
  if (heartbeat.at !== null && now - heartbeat.at < freshMs) return heartbeat.downtimeMs;
  heartbeat.pending ??= beat(runtime, heartbeat, now).finally(() => {
    heartbeat.pending = null;
  });
  await heartbeat.pending;
  // The heartbeat itself may have sat through an outage.
  return runtime.now() - (heartbeat.at ?? now) >= allowedGapMs ? accountForDowntime(runtime) : heartbeat.downtimeMs;
}

/** The total as of this process's last heartbeat, for a transaction, which must not beat. */
export function knownDowntimeMs(runtime: Runtime): number {
  return heartbeatOf(runtime).downtimeMs;
}

async function beat({ db }: Runtime, heartbeat: Heartbeat, now: number): Promise<void> {
  const gapMs = sql`greatest(0, round(1000 * extract(epoch from excluded.seen_at - ${liveness.seenAt})))`;
  const stalledUntil = sql`greatest(${liveness.stalledUntil}, excluded.stalled_until)`;
  const isDown = sql`${gapMs} > ${heartbeat.at === null ? allowedGapAtStartMs : allowedGapMs} or ${stalledUntil} > ${liveness.seenAt}`;
  const [row] = await db
    .insert(liveness)
    .values({ seenAt: now, stalledUntil: heartbeat.stalledUntil })
    .onConflictDoUpdate({
      target: liveness.id,
      set: {
        seenAt: sql`greatest(${liveness.seenAt}, excluded.seen_at)`,
        stalledUntil,
        downtimeMs: sql`${liveness.downtimeMs} + case when ${isDown} then ${gapMs} else 0 end`,
      },
    })
    .returning()
    .prepare("heartbeat")
    .execute();
  if (!row) throw new Error("The heartbeat was not stored.");
  heartbeat.at = now;
  heartbeat.downtimeMs = row.downtimeMs;
  heartbeat.stalledUntil = Math.max(heartbeat.stalledUntil, row.stalledUntil ?? 0);
}

/** A database can take the heartbeat's one row and still refuse moves, as when its disk is full. That is downtime too. */
export function noteFailedWrite(runtime: Runtime): void {
  if (!isStalled(runtime)) runtime.log.error("Moves cannot be stored, so the clocks are stopped until they can");
  heartbeatOf(runtime).stalledUntil = runtime.now() + stallMs;
}

function isStalled(runtime: Runtime): boolean {
  return heartbeatOf(runtime).stalledUntil > runtime.now();
}

/** Whether the database takes writes, and no move has failed lately on any process. */
export function canStoreMoves(runtime: Runtime): Promise<boolean> {
  return accountForDowntime(runtime).then(
    () => !isStalled(runtime),
    () => false,
  );
}

/** The match with its clock moved on by whatever of this total it does not yet allow for. */
export function allowForDowntime(stored: StoredMatch, downtimeMs: number): StoredMatch {
  const { match } = stored;
  const owedMs = downtimeMs - stored.downtimeMs;
  if (!isRunning(match) || owedMs <= 0) return stored;
  if (match.phase === "hunting") return { ...stored, downtimeMs, match: { ...match, dueAt: match.dueAt + owedMs } };
  const clock = { ...match.clock, startedAt: match.clock.startedAt + owedMs };
  return { ...stored, downtimeMs, match: { ...match, clock } };
}

/** The clocks are right without this. It stores them under a new version, so that open pages show the time given back. */
export async function showTimeGivenBack(runtime: Runtime): Promise<void> {
  const { db, bus, log } = runtime;
  const downtimeMs = await accountForDowntime(runtime);
  const heartbeat = heartbeatOf(runtime);
  if (heartbeat.shownMs !== null && downtimeMs - heartbeat.shownMs < (isStalled(runtime) ? stepMs : 1)) return;
  const owed = sql`(${downtimeMs} - ${matches.downtimeMs}) * interval '1 millisecond'`;
  const behind = db
    .select({ id: matches.id })
    .from(matches)
    .where(and(isLiveRow, lt(matches.downtimeMs, downtimeMs)))
    .limit(matchesPerStatement)
    .for("no key update", { skipLocked: true });
  for (let count = 0; ; ) {
    const moved = await db
      .update(matches)
      .set({
        turnStartedAt: sql`${matches.turnStartedAt} + ${owed}`,
        dueAt: sql`${matches.dueAt} + ${owed}`,
        downtimeMs,
        version: sql`${matches.version} + 1`,
      })
      .where(sql`${matches.id} = any(array(${behind}))`)
      .returning({ id: matches.id, version: matches.version })
      .catch((error: unknown) => {
        noteFailedWrite(runtime);
        throw error;
      });
    for (const { id, version } of moved) bus.publish(`match:${id}`, { type: "changed", version });
    count += moved.length;
    if (moved.length === matchesPerStatement) continue;
    heartbeat.shownMs = downtimeMs;
    if (count > 0 && !isStalled(runtime)) log.info({ matches: count }, "Gave the downtime back to the clocks");
    return;
  }
}
