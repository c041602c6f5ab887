import { LRUCache } from "lru-cache";
import { perRuntime } from "./per-runtime";
import type { Runtime } from "./runtime";

type Read<Key extends [key?: string], Value> = (runtime: Runtime, ...key: Key) => Promise<Value>;

/** Makes a read that many ask for happen at most once in `freshMs`, for each key if it takes one. A failure is not kept. */
export function sharedRead<Key extends [key?: string], Value>(
  freshMs: number,
  read: Read<Key, Value>,
): Read<Key, Value> {
  const readsOf = perRuntime(() => new LRUCache<string, { at: number; value: Promise<Value> }>({ max: 5000 }));
  return (runtime, ...given) => {
    const [key = ""] = given;
    const reads = readsOf(runtime);
    const last = reads.get(key);
    const now = runtime.now();
    if (last && now - last.at < freshMs) return last.value;
    const value = read(runtime, ...given);
    reads.set(key, { at: now, value });
    value.catch(() => reads.delete(key));
    return value;
  };
}
