import type { Log } from "./log";

export type Timers = {
  /** For promptness only. A timer dies with its process, so a chore must be able to find the same work. */
  after(delayMs: number, work: () => Promise<void>): void;
  /** Drops the timers that are waiting, and waits for the work that has begun. */
  close(): Promise<void>;
};

export function openTimers(log: Log): Timers {
  const running = new Set<Promise<void>>();
  let isClosed = false;

  function begin(work: () => Promise<void>): void {
    if (isClosed) return;
    const run: Promise<void> = work()
      .catch((err: unknown) => log.error({ err }, "Timed work failed, and is left to the chores"))
      .finally(() => running.delete(run));
    running.add(run);
  }

  return {
    after: (delayMs, work) => void setTimeout(begin, delayMs, work).unref(),
    async close() {
      isClosed = true;
      await Promise.all(running);
    },
  };
}
