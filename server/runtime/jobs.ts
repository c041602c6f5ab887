// Durable background work. This file writes and reads jobs, and job-runner.ts does them.

import { and, eq, gt, gte, inArray, sql } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { jobs } from "@/db/schema/jobs";
import { perRuntime } from "./per-runtime";
import type { Runtime } from "./runtime";
import type { Transaction } from "./transaction";

export type JobRun<Input> = {
  key: string;
  input: Input;
  priority: number;
  /** Aborted at the time limit, and when the process stops. */
  signal: AbortSignal;
  /** Stores how far the run has got. It answers with the job as it is now, since it may have been scheduled again. */
  report(progress: number): Promise<{ input: Input; priority: number }>;
};

/** A kind of job. A run may be repeated after a crash, so it must be safe to do twice. */
export type Job<Input> = {
  kind: string;
  timeLimitMs: number;
  /** After this many failed tries, the job is logged and dropped. */
  mostTries: number;
  /** How many one process runs at a time. */
  atOnce: number;
  run(runtime: Runtime, run: JobRun<Input>): Promise<void>;
};

/** Enough to schedule a job with no input, for code that the job's own `run` imports. */
export type JobKind = { kind: string; run?: never };

export type JobRequest<Input> = { key: string; input: Input; dueAt?: number; priority?: number };

/** Called when a job is due at once, so that it need not wait for the runner's next look. */
export const jobScheduled = perRuntime(() => new Set<() => void>());

/** Write it in the transaction that causes it. It replaces a job with the same key, and is then run again if that one had begun. */
export async function scheduleJob<Input extends object>(
  runtime: Runtime,
  tx: Transaction,
  { kind }: Job<Input> | JobKind,
  { key, input, dueAt = runtime.now(), priority = 0 }: JobRequest<Input>,
): Promise<void> {
  await tx
    .insert(jobs)
    .values({ kind, key, input, dueAt, priority })
    .onConflictDoUpdate({
      target: [jobs.kind, jobs.key],
      set: { input, dueAt, priority, revision: sql`${jobs.revision} + 1` },
    });
  if (dueAt > runtime.now()) return;
  tx.afterCommit(() => {
    for (const wake of jobScheduled(runtime)) wake();
  });
}

/** Moves those of these jobs that are not due yet. It makes none. */
export async function postponeJobs<Input>(
  { db, now }: Runtime,
  { kind }: Job<Input>,
  keys: readonly string[],
  dueAt: number,
): Promise<void> {
  await db
    .update(jobs)
    .set({ dueAt: sql`greatest(${jobs.dueAt}, ${sql.param(dueAt, jobs.dueAt)})` })
    .where(and(eq(jobs.kind, kind), inArray(jobs.key, keys), gt(jobs.dueAt, now())));
}

/** A run that has begun goes on, and is not tried again. */
export async function cancelJob<Input>(tx: Database, { kind }: Job<Input> | JobKind, key: string): Promise<void> {
  await tx.delete(jobs).where(and(eq(jobs.kind, kind), eq(jobs.key, key)));
}

export type PendingJob<Input> = { key: string; input: Input; priority: number; progress: number };

/** Those that wait and those that are running, on any process. */
export async function pendingJobs<Input>(db: Database, { kind }: Job<Input>): Promise<PendingJob<Input>[]> {
  const rows = await db
    .select({ key: jobs.key, input: jobs.input, priority: jobs.priority, progress: jobs.progress })
    .from(jobs)
    .where(eq(jobs.kind, kind));
  return rows as PendingJob<Input>[];
}

export function countJobsTried(db: Database, leastTries: number): Promise<number> {
  return db.$count(jobs, gte(jobs.tries, leastTries));
}
