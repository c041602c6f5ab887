import { Piscina } from "piscina";
import type { Log } from "./log";
import type { Task, TaskCall } from "./tasks";
import { openThreadQueue, type ThreadQueue } from "./thread-queue";

export type Workers = {
  /** Rejects if the task throws or overruns, or its thread dies. A hung or dead thread is replaced. */
  run<Input, Output>(task: Task<Input, Output>, input: Input, options?: { priority?: number }): Promise<Output>;
  /** For a series of tasks that someone waits for, or a slow task of less worth would slip in after each. */
  keep: ThreadQueue["keep"];
  close(): Promise<void>;
};

const spareThreadIdleMs = 60_000;

/** `filename` is the absolute path of the built worker. No thread starts before the first task. */
export function openWorkers(filename: string, log: Log, maxThreads: number): Workers {
  const usual = openPool(filename, log, { minThreads: 1, maxThreads });
  const apart = openPool(filename, log, { minThreads: 0, maxThreads: 1 });
  return {
    run: (task, input, options) => (task.isSetApart ? apart : usual).run(task, input, options),
    keep: usual.keep,
    close: async () => void (await Promise.all([usual.close(), apart.close()])),
  };
}

function openPool(filename: string, log: Log, threads: { minThreads: number; maxThreads: number }): Workers {
  let pool: Piscina | undefined;
  let isClosed = false;

  // Tasks wait here and not in the pool, so that a time limit starts only when a thread is free.
  const queue = openThreadQueue(threads.maxThreads);

  function startPool(): Piscina {
    const started = new Piscina({ filename, ...threads, idleTimeout: spareThreadIdleMs });
    return started.on("error", (err: unknown) => log.error({ err }, "An idle worker failed"));
  }

  return {
    run: ({ name, priority, timeLimitMs }, input, options) =>
      queue.add(options?.priority ?? priority, () => {
        if (isClosed) throw new Error("The workers have been stopped.");
        pool ??= startPool();
        // Aborting a task that is running ends its thread.
        return pool.run({ name, input } satisfies TaskCall, { signal: AbortSignal.timeout(timeLimitMs) });
      }),
    keep: queue.keep,
    async close() {
      isClosed = true;
      await pool?.destroy();
    },
  };
}
