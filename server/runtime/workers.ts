import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import type { Log } from "./log";
import { priorityQueue, withPriority } from "./priority-queue";
import type { TaskName, Tasks } from "./tasks";

export type Workers = {
  /** Rejects if the task throws or its thread dies. A dead thread is replaced. */
  run<Name extends TaskName>(name: Name, input: Tasks[Name]["input"]): Promise<Tasks[Name]["output"]>;
  close(): Promise<void>;
};

/** The highest goes first: a match under way comes before one that is yet to start, and reviews come last. */
const priorities: Record<TaskName, number> = {
  computerShot: 3,
  computerFleet: 2,
  exampleGame: 1,
  drawPreview: 1,
  judgeShot: 0,
  signsAlong: 0,
};

/** One core is left to the matches, and each thread keeps solver tables of its own. */
export const usualThreads = Math.min(Math.max(availableParallelism() - 1, 1), 4);
const spareThreadIdleMs = 60_000;

/** `filename` is the absolute path of the built worker. No thread starts before the first task. */
export function openWorkers(filename: string, log: Log, maxThreads = usualThreads): Workers {
  let pool: Piscina | undefined;
  let isClosed = false;

  function startPool(): Piscina {
    const taskQueue = priorityQueue();
    const started = new Piscina({
      filename,
      taskQueue,
      stricterFIFO: true,
      minThreads: 1,
      maxThreads,
      idleTimeout: spareThreadIdleMs,
    });
    return started.on("error", (err: unknown) => log.error({ err }, "An idle worker failed"));
  }

  return {
    async run(name, input) {
      if (isClosed) throw new Error("The workers have been stopped.");
      pool ??= startPool();
      return pool.run(withPriority({ name, input }, priorities[name]));
    },
    async close() {
      isClosed = true;
      await pool?.destroy();
    },
  };
}
