// Remembers the matches whose last change could not be stored. A page resends a move until it is stored, and the move
// is timed from its first arrival, so that the failure costs the player no time.

import { LRUCache } from "lru-cache";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";
import { stallMs } from "./downtime";

const topic = "failures:matches";

/** By match: when the first of a run of changes that could not be stored arrived, and when the last failed. */
export const failuresOf = perRuntime(({ bus, now }) => {
  const failures = new LRUCache<string, { arrivedAt: number; failedAt: number }>({ max: 5000 });
  bus.subscribe(topic, (event) => {
    if (event.type === "failure") failures.set(event.matchId, { arrivedAt: event.arrivedAt, failedAt: now() });
  });
  return failures;
});

/** Every process is told, since any of them may look at the match's clock. */
export function noteFailure(runtime: Runtime, matchId: string, arrivedAt: number): void {
  runtime.bus.publish(topic, { type: "failure", matchId, arrivedAt });
}

/** Nothing, unless a change to this match has failed in the last few seconds. */
export function recentFailure(runtime: Runtime, id: string): { arrivedAt: number } | undefined {
  const failure = failuresOf(runtime).get(id);
  return failure && runtime.now() - failure.failedAt < stallMs ? failure : undefined;
}
