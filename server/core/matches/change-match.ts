import { expire, type Match } from "@/engine/rules/match";
import { inTurn } from "@/server/runtime/in-turn";
import type { Runtime } from "@/server/runtime/runtime";
import { Refusal } from "@/server/words/refusal";
import { accountForDowntime, allowForDowntime, noteFailedWrite } from "./downtime";
import { failuresOf, noteFailure, recentFailure } from "./failures";
import { cachedMatch, loadMatch } from "./load-match";
import { saveMatch } from "./save-match";
import type { StoredMatch } from "./stored-match";

/** Grace after a deadline. A page's clock lags and a move takes time to arrive, yet one made in time must count. */
export const lagAllowanceMs = 1000;

/**
 * Returns the next match, or the same one when there is nothing to do, or throws a `Refusal`. It may be run again.
 * `arrivedAt` is when the server got the command, which may have waited since.
 */
export type Command = (stored: StoredMatch, now: number, arrivedAt: number) => Match;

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
    const arrivedAt = recentFailure(runtime, id)?.arrivedAt ?? receivedAt;
    try {
      const changed = await change(runtime, id, command, arrivedAt);
      if (changed.isSaved) failuresOf(runtime).delete(id);
      return changed.stored;
    } catch (error) {
      if (error instanceof Refusal) throw error;
      noteFailure(runtime, id, arrivedAt);
      noteFailedWrite(runtime, error);
      throw error;
    }
  });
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
