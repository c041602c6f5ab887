import PQueue from "p-queue";
import { Piscina } from "piscina";
import type { Log } from "./log";
import type { Task, TaskCall } from "./tasks";

export type Workers = {
  /** Rejects if the task throws or overruns, or its thread dies. A hung or dead thread is replaced. */
  run<Input, Output>(task: Task<Input, Output>, input: Input, options?: { priority?: number }): Promise<Output>;
  close(): Promise<void>;
};

const spareThreadIdleMs = 60_000;

/** `filename` is the absolute path of the built worker. No thread starts before the first task. */
export function openWorkers(filename: string, log: Log, maxThreads: number): Workers {
  let pool: Piscina | undefined;
  let isClosed = false;

  // Tasks wait here and not in the pool, so that a time limit starts only when a thread is free.
  const queue = new PQueue({ concurrency: maxThreads });

  function startPool(): Piscina {
    const started = new Piscina({ filename, minThreads: 1, maxThreads, idleTimeout: spareThreadIdleMs });
    return started.on("error", (err: unknown) => log.error({ err }, "An idle worker failed"));
  }

  return {
    run: ({ name, priority, timeLimitMs }, input, options) =>
      queue.add(
        () => {
          if (isClosed) throw new Error("The workers have been stopped.");
          pool ??= startPool();
          // Aborting a task that is running ends its thread.
          return pool.run({ name, input } satisfies TaskCall, { signal: AbortSignal.timeout(timeLimitMs) });
        },
        { priority, ...options },
      ),
    async close() {
      isClosed = true;
      await pool?.destroy();
    },
  };
}
