import { LRUCache } from "lru-cache";
import { expire, type Match } from "@/engine/rules/match";
import { Refusal } from "@/server/refusals/refusal";
import { inTurn } from "@/server/runtime/in-turn";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";
import { accountForDowntime, allowForDowntime, noteFailedWrite, stallMs } from "./downtime";
import { cachedMatch, loadMatch } from "./load-match";
import { saveMatch } from "./save-match";
import type { StoredMatch } from "./stored-match";

/** A page shows the clock a little late, and a move takes time to arrive. One made while time still showed must count. */
export const lagAllowanceMs = 1000;

/**
 * Returns the next match, or the same one when there is nothing to do, or throws a `Refusal`. It may be run again.
 * `arrivedAt` is when the server got the command, which may have waited since.
 */
export type Command = (stored: StoredMatch, now: number, arrivedAt: number) => Match;

/** By match: when the first of a run of changes that could not be stored arrived, and when the last failed. */
const failuresOf = perRuntime(() => new LRUCache<string, { arrivedAt: number; failedAt: number }>({ max: 5000 }));

/**
 * The one way to change a match. It takes no lock: the write is guarded by the version, and whoever loses
 * a race reads again. A match whose time had run out when the command arrived is ended before the command sees it.
 * A process makes a match's changes in the order in which they came, so its look at the clocks cannot overtake a shot.
 */
export function changeMatch(
  runtime: Runtime,
  id: string,
  command: Command,
  receivedAt = runtime.now(),
): Promise<StoredMatch> {
  return inTurn(runtime, `match:${id}`, async () => {
    // A page sends a move again until it is stored. It counts from its first arrival, so this match's clock stands meanwhile.
    const arrivedAt = recentFailure(runtime, id)?.arrivedAt ?? receivedAt;
    try {
      const changed = await change(runtime, id, command, arrivedAt);
      if (changed.isSaved) failuresOf(runtime).delete(id);
      return changed.stored;
    } catch (error) {
      if (error instanceof Refusal) throw error;
      failuresOf(runtime).set(id, { arrivedAt, failedAt: runtime.now() });
      noteFailedWrite(runtime, error);
      throw error;
    }
  });
}

/** Nothing, unless a change to this match has failed on this process in the last few seconds. */
export function recentFailure(runtime: Runtime, id: string): { arrivedAt: number } | undefined {
  const failure = failuresOf(runtime).get(id);
  return failure && runtime.now() - failure.failedAt < stallMs ? failure : undefined;
}

type Changed = { stored: StoredMatch; isSaved: boolean };

async function change(runtime: Runtime, id: string, command: Command, arrivedAt: number): Promise<Changed> {
  const cached = cachedMatch(runtime, id);
  if (cached) {
    // The cached copy may be out of date. A write that passes the version guard proves that it was not, but a refusal,
    // or a command with nothing to do, must be checked against the database.
    const changed = await attempt(runtime, cached, command, arrivedAt).catch((error: unknown) => {
      if (error instanceof Refusal) return null;
      throw error;
    });
    if (changed?.isSaved) return changed;
  }
  for (;;) {
    const changed = await attempt(runtime, await loadMatch(runtime, id, runtime.movesDb), command, arrivedAt);
    if (changed) return changed;
  }
}

/** Null means: read again and retry. */
async function attempt(
  runtime: Runtime,
  read: StoredMatch,
  command: Command,
  arrivedAt: number,
): Promise<Changed | null> {
  const stored = allowForDowntime(read, await accountForDowntime(runtime));
  const now = runtime.now();
  const expired = expire(stored.match, arrivedAt - lagAllowanceMs);
  if (expired !== stored.match) {
    await saveMatch(runtime, stored, expired, now);
    return null;
  }
  const next = command(stored, now, arrivedAt);
  if (next === stored.match) return { stored: read, isSaved: false };
  const saved = await saveMatch(runtime, stored, next, now);
  return saved && { stored: saved, isSaved: true };
}
