import { perRuntime } from "./per-runtime";
import type { Runtime } from "./runtime";

const queuesOf = perRuntime(() => new Map<string, Promise<unknown>>());

/**
 * Runs this process's changes to one thing, such as `match:ID`, one after another. They wait here and not at a lock in
 * the database, where each would hold a connection. `change` must not wait for another change with the same key.
 */
export function inTurn<Value>(runtime: Runtime, key: string, change: () => Promise<Value>): Promise<Value> {
  const queues = queuesOf(runtime);
  const changed = queues.get(key)?.then(change, change) ?? change();
  queues.set(key, changed);
  return changed.finally(() => queues.get(key) === changed && queues.delete(key));
}
