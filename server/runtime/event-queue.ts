import type { Bus, BusEvent, Topic } from "./bus";

export type EventQueue = {
  /** The next event, or null after that much silence or once the signal has aborted. */
  next(silenceMs: number): Promise<BusEvent | null>;
  /** Drops the events that are waiting, for a reader who is about to read everything anyway. */
  clear(): void;
  close(): void;
};

const mostQueued = 256;

/** Queues a topic's events for one subscription. Open it before reading the state, so that no change falls between. */
export function openEventQueue(bus: Pick<Bus, "subscribe">, topic: Topic, signal: AbortSignal | undefined): EventQueue {
  const queue: BusEvent[] = [];
  let waiting: ((event: BusEvent | null) => void) | null = null;
  let silence: { ms: number; timer: NodeJS.Timeout } | null = null;

  function wake(): void {
    waiting?.(queue.shift() ?? null);
    waiting = null;
  }

  /** One timer is reused for every wait, to spare the garbage collector. */
  function wakeAfter(ms: number): void {
    if (silence?.ms === ms) return void silence.timer.refresh();
    clearTimeout(silence?.timer);
    silence = { ms, timer: setTimeout(wake, ms) };
  }

  const unsubscribe = bus.subscribe(topic, (event) => {
    // Events are hints, and the latest shows that others were missed.
    if (queue.push(event) > mostQueued) queue.shift();
    wake();
  });
  signal?.addEventListener("abort", wake);

  return {
    next: (silenceMs) =>
      new Promise((resolve) => {
        waiting = resolve;
        if (queue.length > 0 || signal?.aborted) wake();
        else wakeAfter(silenceMs);
      }),
    clear: () => void queue.splice(0),
    close() {
      unsubscribe();
      clearTimeout(silence?.timer);
      signal?.removeEventListener("abort", wake);
    },
  };
}
