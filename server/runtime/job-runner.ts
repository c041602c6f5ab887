import type { SQL } from "drizzle-orm";
import { and, desc, eq, isNull, lte, or, sql } from "drizzle-orm";
import { jobs } from "@/db/schema/jobs";
import { newId } from "./id";
import type { Job } from "./jobs";
import { jobScheduled } from "./jobs";
import type { Runtime } from "./runtime";

/** After a crash, a job waits this long before another process takes it. A running process renews its leases. */
export const jobLeaseMs = 15_000;
const firstRetryMs = 2000;
const longestRetryMs = 60 * 60_000;

type Row = typeof jobs.$inferSelect;
type Running = {
  job: Job<unknown>;
  row: Row;
  startedAt: number;
  renewedAt: number;
  stopper: AbortController;
  ended: Promise<void>;
};

export type JobRunner = {
  /** Starts what is due, renews leases and enforces time limits. Call it about once a second. */
  tick(): Promise<void>;
  /** Resolves once nothing is running, and nothing is due. */
  idle(): Promise<void>;
  /** Gives back the jobs in hand, so that another process can take them at once. */
  stop(): Promise<void>;
};

export function openJobRunner(runtime: Runtime, kinds: readonly Job<unknown>[]): JobRunner {
  const { db, log, now } = runtime;
  const running = new Set<Running>();
  let endedRuns = 0;
  let isStopped = false;
  let claiming = Promise.resolve();

  /** One claim at a time, or two could each fill the same free place. */
  function startDue(): Promise<void> {
    const claimed = claiming.then(claimAndStart);
    claiming = claimed.catch(() => {});
    return claimed;
  }

  /** A failure here is reported by the next tick, which tries the same. */
  function wake(): void {
    startDue().catch(() => {});
  }

  async function claimAndStart(): Promise<void> {
    if (isStopped) return;
    const due = await db
      .selectDistinct({ kind: jobs.kind })
      .from(jobs)
      .where(claimable(now()))
      .prepare("due_jobs")
      .execute();
    for (const job of kinds.filter(({ kind }) => due.some((row) => row.kind === kind))) {
      const room = job.atOnce - [...running].filter((one) => one.job === job).length;
      if (room > 0) for (const row of await claim(runtime, job, room)) start(job, row);
    }
  }

  function start(job: Job<unknown>, row: Row): void {
    const stopper = new AbortController();
    const ended = attempt(runtime, job, row, stopper.signal)
      .then(
        () => finish(runtime, row),
        (error: unknown) =>
          isStopped ? release(runtime, row, { tries: row.tries - 1 }) : retryOrDrop(runtime, job, row, error),
      )
      .catch((err: unknown) => log.error({ err, kind: job.kind }, "A job's end was not stored, so it will run again"))
      .finally(() => {
        running.delete(run);
        endedRuns += 1;
        wake();
      });
    const run: Running = { job, row, startedAt: now(), renewedAt: now(), stopper, ended };
    running.add(run);
  }

  async function idle(): Promise<void> {
    // A job that ends during a look may have scheduled another, which that look has missed.
    for (let endedBefore = -1; running.size > 0 || endedRuns > endedBefore; await startDue()) {
      await Promise.all([...running].map(({ ended }) => ended));
      endedBefore = endedRuns;
    }
  }

  jobScheduled(runtime).add(wake);
  return {
    async tick() {
      for (const run of running) {
        if (now() - run.startedAt >= run.job.timeLimitMs) run.stopper.abort(new Error("The job ran out of time."));
        else if (now() - run.renewedAt >= jobLeaseMs / 3) {
          run.renewedAt = now();
          await db
            .update(jobs)
            .set({ leasedUntil: now() + jobLeaseMs })
            .where(heldBy(run.row));
        }
      }
      await startDue();
    },
    idle,
    async stop() {
      isStopped = true;
      await claiming;
      for (const { stopper } of running) stopper.abort(new Error("The site is stopping."));
      await idle();
    },
  };
}

function claimable(now: number): SQL | undefined {
  return and(lte(jobs.dueAt, now), or(isNull(jobs.leasedUntil), lte(jobs.leasedUntil, now)));
}

/** Picks the job only while this run still has its lease. */
function heldBy({ kind, key, leaseId }: Row): SQL | undefined {
  return and(eq(jobs.kind, kind), eq(jobs.key, key), eq(jobs.leaseId, leaseId ?? ""));
}

/** A try is counted as it begins, so that a job which kills its process is not tried for ever. */
function claim({ db, now }: Runtime, { kind }: Job<unknown>, most: number): Promise<Row[]> {
  const next = db
    .select({ key: jobs.key })
    .from(jobs)
    .where(and(eq(jobs.kind, kind), claimable(now())))
    .orderBy(desc(jobs.priority), jobs.dueAt)
    .limit(most)
    .for("update", { skipLocked: true });
  return (
    db
      .update(jobs)
      .set({ leaseId: newId(), leasedUntil: now() + jobLeaseMs, tries: sql`${jobs.tries} + 1`, progress: 0 })
      // As an array, the subquery runs once. Postgres might otherwise repeat it, and claim more than `most`.
      .where(and(eq(jobs.kind, kind), sql`${jobs.key} = any(array(${next}))`))
      .returning()
  );
}

/** Rejects as soon as the signal aborts, even if the job's own code hangs. */
async function attempt(runtime: Runtime, job: Job<unknown>, row: Row, signal: AbortSignal): Promise<void> {
  if (row.tries > job.mostTries) throw new Error("Its process stopped during each try.");
  async function report(progress: number): Promise<Row> {
    signal.throwIfAborted();
    const [current] = await runtime.db.update(jobs).set({ progress }).where(heldBy(row)).returning();
    if (!current) throw new Error("Another process has taken the job over.");
    return current;
  }
  const aborted = new Promise<never>((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  await Promise.race([
    job.run(runtime, { key: row.key, input: row.input, priority: row.priority, signal, report }),
    aborted,
  ]);
}

async function finish(runtime: Runtime, row: Row): Promise<void> {
  const deleted = await runtime.db
    .delete(jobs)
    .where(and(heldBy(row), eq(jobs.revision, row.revision)))
    .returning({ key: jobs.key });
  if (deleted.length === 0) await release(runtime, row, { tries: 0 });
}

async function release({ db }: Runtime, row: Row, changes: { tries?: number; dueAt?: number }): Promise<void> {
  await db
    .update(jobs)
    .set({ leaseId: null, leasedUntil: null, ...changes })
    .where(heldBy(row));
}

async function retryOrDrop(runtime: Runtime, job: Job<unknown>, row: Row, err: unknown): Promise<void> {
  const about = { err, kind: row.kind, key: row.key, tries: row.tries };
  if (row.tries >= job.mostTries) {
    runtime.log.error(about, "A job failed for the last time, and is dropped");
    return finish(runtime, row);
  }
  runtime.log.warn(about, "A job failed, and will be tried again");
  await release(runtime, row, { dueAt: runtime.now() + Math.min(firstRetryMs * 2 ** (row.tries - 1), longestRetryMs) });
}
