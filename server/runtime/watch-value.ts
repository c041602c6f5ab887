import type { Bus, Topic } from "./bus";
import { openEventQueue } from "./event-queue";

export type Watched<Value> = {
  read(): Promise<Value>;
  /** How long to wait for an event before reading anyway. */
  rereadAfterMs(value: Value): number;
  /** The part of the value whose change is worth a message. All of it, unless this is given. */
  essence?(value: Value): unknown;
};

/** A subscription that sends a value now, and again whenever it has changed. */
export async function* watchValue<Value>(
  { bus }: { bus: Pick<Bus, "subscribe"> },
  topic: Topic,
  signal: AbortSignal | undefined,
  { read, rereadAfterMs, essence }: Watched<Value>,
): AsyncGenerator<Value> {
  const events = openEventQueue(bus, topic, signal);
  try {
    let last: string | undefined;
    while (!signal?.aborted) {
      const value = await read();
      const current = JSON.stringify(essence ? essence(value) : value);
      if (current !== last) yield value;
      last = current;
      await events.next(rereadAfterMs(value));
    }
  } finally {
    events.close();
  }
}
