// Time in which nobody could play is charged to nobody. One row adds that time up, and each match notes how much of the
// total its clock already allows for. So giving time back is one small write, however many matches are live.

import { and, between, lt, type SQL, sql } from "drizzle-orm";
import { isStorageFailure } from "@/db/connection";
import { liveness, processes } from "@/db/schema/liveness";
import { isLiveRow, matches } from "@/db/schema/matches";
import { isRunning } from "@/engine/rules/match";
import { newId } from "@/server/runtime/id";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";
import type { StoredMatch } from "./stored-match";

/** How long a process trusts its last heartbeat. */
const freshMs = 250;
/** A process beats twice a second. One that is silent for longer than this was stalled, or not running. */
const allowedGapMs = 1000;
/** A stalled process stops all clocks for at most this long. By then its players have moved to other processes. */
const longestProcessStallMs = 30_000;
/** After a move could not be stored, the clocks stand still for this long. Each further failure starts it again. */
export const stallMs = 5000;
/** `showTimeGivenBack` rewrites every live match, which is costly, so it waits for this much new downtime. */
const rewriteAfterMs = 2000;
const matchesPerStatement = 200;

/** `writtenDowntimeMs` is the total that this process last wrote into the live matches. */
type Heartbeat = {
  processId: string;
  at: number | null;
  pending: Promise<void> | null;
  downtimeMs: number;
  stalledUntil: number;
  writtenDowntimeMs: number | null;
};
const heartbeatOf = perRuntime(
  (): Heartbeat => ({
    processId: newId(),
    at: null,
    pending: null,
    downtimeMs: 0,
    stalledUntil: 0,
    writtenDowntimeMs: null,
  }),
);

/**
 * Records that a server is up, and returns the site's total downtime.
 * Call it before reading the time for a match: that is what keeps an outage from forfeiting anybody.
 */
export async function accountForDowntime(runtime: Runtime): Promise<number> {
  const heartbeat = heartbeatOf(runtime);
  if (heartbeat.at !== null && runtime.now() - heartbeat.at < freshMs) return heartbeat.downtimeMs;
  await beatOnce(runtime, heartbeat);
  // If the heartbeat itself waited through an outage, a second one is needed to count that time.
  if (runtime.now() - (heartbeat.at ?? 0) > allowedGapMs) await beatOnce(runtime, heartbeat);
  return heartbeat.downtimeMs;
}

/** Callers that arrive together share one heartbeat. */
function beatOnce(runtime: Runtime, heartbeat: Heartbeat): Promise<void> {
  heartbeat.pending ??= beat(runtime, heartbeat).finally(() => {
    heartbeat.pending = null;
  });
  return heartbeat.pending;
}

/** The total as of this process's last heartbeat, for use inside a transaction, where the heartbeat must not be written. */
export function knownDowntimeMs(runtime: Runtime): number {
  return heartbeatOf(runtime).downtimeMs;
}

/**
 * Whether a process is silent but still connected to Postgres. That counts as downtime, since its players cannot move.
 * A dead process does not count: it has no connection, and its players reconnect to another.
 */
function isAnyProcessStalled(now: number): SQL {
  const isSilent = between(processes.seenAt, now - longestProcessStallMs, now - allowedGapMs - 1);
  const isConnected = sql`${processes.backendPid} in (select pid from pg_stat_activity where pid <> pg_backend_pid())`;
  return sql`exists (select from ${processes} where ${isSilent} and ${isConnected})`;
}

async function beat({ movesDb: db, now: readClock }: Runtime, heartbeat: Heartbeat): Promise<void> {
  const now = readClock();
  const gapMs = sql`greatest(0, round(1000 * extract(epoch from excluded.seen_at - ${liveness.seenAt})))`;
  const stalledUntil = sql`greatest(${liveness.stalledUntil}, excluded.stalled_until)`;
  const isDown = sql`${gapMs} > ${allowedGapMs} or ${stalledUntil} > ${liveness.seenAt} or ${isAnyProcessStalled(now)}`;
  const seen = { seenAt: now, backendPid: sql`pg_backend_pid()` };
  const ownRow = db
    .insert(processes)
    .values({ id: heartbeat.processId, ...seen })
    .onConflictDoUpdate({ target: processes.id, set: seen });
  const [row] = await db
    .with(db.$with("own_row").as(ownRow))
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

export async function forgetOldProcesses({ db, now }: Runtime): Promise<void> {
  await db.delete(processes).where(lt(processes.seenAt, now() - longestProcessStallMs));
}

/**
 * A database can take the heartbeat's small rows and still refuse moves, as when its disk is full. That is downtime too.
 * Any other failure may be one match's alone, and must not stop everyone's clock.
 */
export function noteFailedWrite(runtime: Runtime, error: unknown): void {
  if (!isStorageFailure(error)) return;
  if (!isStalled(runtime)) runtime.log.error("Moves cannot be stored, so the clocks are stopped until they can");
  heartbeatOf(runtime).stalledUntil = runtime.now() + stallMs;
}

function isStalled(runtime: Runtime): boolean {
  return heartbeatOf(runtime).stalledUntil > runtime.now();
}

/** Whether the database takes writes, and no process has lately found its storage failing. */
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

/**
 * Writes the time given back into live matches under a new version, so that open pages show it. Deadlines do not depend
 * on this, since they allow for downtime whenever they are read.
 */
export async function showTimeGivenBack(runtime: Runtime): Promise<void> {
  const { db, bus, log } = runtime;
  const downtimeMs = await accountForDowntime(runtime);
  const heartbeat = heartbeatOf(runtime);
  if (heartbeat.writtenDowntimeMs !== null && downtimeMs - heartbeat.writtenDowntimeMs < rewriteAfterMs) return;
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
        noteFailedWrite(runtime, error);
        throw error;
      });
    for (const { id, version } of moved) bus.publish(`match:${id}`, { type: "changed", version });
    count += moved.length;
    if (moved.length === matchesPerStatement) continue;
    heartbeat.writtenDowntimeMs = downtimeMs;
    if (count > 0 && !isStalled(runtime)) log.info({ matches: count }, "Gave the downtime back to the clocks");
    return;
  }
}
