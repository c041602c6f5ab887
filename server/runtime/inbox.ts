import type { Bus, BusEvent, Topic } from "./bus";

export type Inbox = {
  /** The next event, or null after that much silence or once the signal has aborted. */
  next(silenceMs: number): Promise<BusEvent | null>;
  close(): void;
};

const mostQueued = 256;

/** Queues a topic's events for one subscription. Open it before reading the state, so that no change falls between. */
export function openInbox(bus: Bus, topic: Topic, signal: AbortSignal | undefined): Inbox {
  const queue: BusEvent[] = [];
  let wake = (): void => {};
  const onAbort = (): void => wake();
  const unsubscribe = bus.subscribe(topic, (event) => {
    // Events are hints, and the latest shows that others were missed.
    if (queue.push(event) > mostQueued) queue.shift();
    wake();
  });
  signal?.addEventListener("abort", onAbort);

  return {
    async next(silenceMs) {
      if (queue.length === 0 && !signal?.aborted) {
        let timer: NodeJS.Timeout | undefined;
        await new Promise<void>((resolve) => {
          wake = resolve;
          timer = setTimeout(resolve, silenceMs);
        });
        clearTimeout(timer);
      }
      return queue.shift() ?? null;
    },
    close() {
      unsubscribe();
      signal?.removeEventListener("abort", onAbort);
    },
  };
}
