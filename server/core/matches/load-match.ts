import { LRUCache } from "lru-cache";
import { idPattern } from "@/server/runtime/id";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";
import { readMatches } from "./read-matches";
import { matchRefusals } from "./refusals";
import type { StoredMatch } from "./stored-match";

/** An ended match is needed only until its watchers have had the last view, and must not push a live one out. */
const cachesOf = perRuntime(() => ({
  live: new LRUCache<string, StoredMatch>({ max: 5000 }),
  ended: new LRUCache<string, StoredMatch>({ max: 100 }),
}));
const sharedLoadsOf = perRuntime(() => new Map<string, Promise<StoredMatch>>());

/** Reads the database, so it has every change that committed before the call. */
export async function loadMatch(runtime: Runtime, id: string, db = runtime.db): Promise<StoredMatch> {
  const [stored] = idPattern.test(id) ? await readMatches(db, [id]) : [];
  if (!stored) throw matchRefusals.noSuchMatch();
  rememberMatch(runtime, stored);
  return stored;
}

/** For watchers, who ask all at once: they share one read, which may have begun before the call. */
export function loadMatchShared(runtime: Runtime, id: string): Promise<StoredMatch> {
  const loads = sharedLoadsOf(runtime);
  const load = loads.get(id) ?? loadMatch(runtime, id).finally(() => loads.delete(id));
  loads.set(id, load);
  return load;
}

/** The latest version that this process has seen. Another may have moved on, so write only under the version guard. */
export function cachedMatch(runtime: Runtime, id: string): StoredMatch | undefined {
  const { live, ended } = cachesOf(runtime);
  return live.get(id) ?? ended.get(id);
}

export function rememberMatch(runtime: Runtime, stored: StoredMatch): void {
  if (stored.version < (cachedMatch(runtime, stored.id)?.version ?? 0)) return;
  const { live, ended } = cachesOf(runtime);
  if (stored.endedAt !== null) live.delete(stored.id);
  (stored.endedAt === null ? live : ended).set(stored.id, stored);
}
