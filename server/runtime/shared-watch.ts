import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import type { Topic } from "./bus";
import { openEventQueue } from "./event-queue";
import { perRuntime } from "./per-runtime";
import type { Runtime } from "./runtime";

export type SharedWatched<Value> = {
  topicOf(key: string): Topic;
  /** `last` is the value before. Giving it back says that nothing has changed. */
  read(runtime: Runtime, key: string, last: Value | undefined): Promise<Value>;
  /** Changes that come within this time of a message share the next one. */
  restMs(value: Value): number;
};

type Feed<Value> = { latest?: Value; failure?: Error; watchers: Set<() => void>; stopper: AbortController };

/** Messages can be long, and shots must get in between them. */
const watchersPerTurn = 32;

/** Only a safety net for a lost event. */
const recheckMs = 30_000;

/** For a value that is the same for everyone: a process reads each change once, however many are watching. */
export function sharedWatch<Value extends object>(
  watched: SharedWatched<Value>,
): (runtime: Runtime, key: string, signal: AbortSignal | undefined) => AsyncGenerator<Value> {
  const feedsOf = perRuntime(() => new Map<string, Feed<Value>>());

  function openFeed(runtime: Runtime, key: string): Feed<Value> {
    const feed: Feed<Value> = { watchers: new Set(), stopper: new AbortController() };
    feedsOf(runtime).set(key, feed);
    follow(runtime, key, feed, watched).catch((failure: Error) => {
      feed.failure = failure;
      for (const wake of feed.watchers) wake();
    });
    return feed;
  }

  return async function* (runtime, key, signal) {
    const feed = feedsOf(runtime).get(key) ?? openFeed(runtime, key);
    let resume = (): void => {};
    const wake = (): void => resume();
    feed.watchers.add(wake);
    signal?.addEventListener("abort", wake);
    try {
      for (let sent: Value | undefined; !signal?.aborted; ) {
        if (feed.failure) throw feed.failure;
        if (feed.latest && feed.latest !== sent) {
          sent = feed.latest;
          yield sent;
        } else {
          await new Promise<void>((resolve) => {
            resume = resolve;
          });
        }
      }
    } finally {
      feed.watchers.delete(wake);
      if (feed.watchers.size === 0) {
        feed.stopper.abort();
        feedsOf(runtime).delete(key);
      }
    }
  };
}

async function follow<Value>(
  runtime: Runtime,
  key: string,
  feed: Feed<Value>,
  { topicOf, read, restMs }: SharedWatched<Value>,
): Promise<void> {
  const { signal } = feed.stopper;
  const events = openEventQueue(runtime.bus, topicOf(key), signal);
  try {
    while (!signal.aborted) {
      events.clear();
      feed.latest = await read(runtime, key, feed.latest);
      for (const [place, wake] of [...feed.watchers].entries()) {
        wake();
        if (place % watchersPerTurn === watchersPerTurn - 1) await setImmediate();
      }
      await sleep(restMs(feed.latest), undefined, { signal });
      await events.next(recheckMs);
    }
  } finally {
    events.close();
  }
}
