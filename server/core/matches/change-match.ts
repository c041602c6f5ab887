import { expire, type Match } from "@/engine/rules/match";
import { Refusal } from "@/server/refusals/refusal";
import type { Runtime } from "@/server/runtime/runtime";
import { accountForDowntime, allowForDowntime, noteFailedWrite } from "./downtime";
import { cachedMatch, loadMatch } from "./load-match";
import { saveMatch } from "./save-match";
import type { StoredMatch } from "./stored-match";

/** A page shows the clock a little late, and a move takes time to arrive. One made while time still showed must count. */
export const lagAllowanceMs = 1000;

/** Returns the next match, or the same one when there is nothing to do, or throws a `Refusal`. It may be run again. */
export type Command = (stored: StoredMatch, now: number) => Match;

/**
 * The one way to change a match. It takes no lock: the write is guarded by the version, and whoever loses
 * a race reads again. A match whose time has run out is ended before the command sees it.
 */
export async function changeMatch(runtime: Runtime, id: string, command: Command): Promise<StoredMatch> {
  const cached = cachedMatch(runtime, id);
  if (cached) {
    // The cached copy may be out of date. A write that passes the version guard proves that it was not, but a refusal,
    // or a command with nothing to do, must be checked against the database.
    const saved = await attempt(runtime, cached, command).catch((error: unknown) => {
      if (error instanceof Refusal) return null;
      throw error;
    });
    if (saved && saved !== cached) return saved;
  }
  for (;;) {
    const saved = await attempt(runtime, await loadMatch(runtime, id), command);
    if (saved) return saved;
  }
}

/** Null means: read again and retry. */
async function attempt(runtime: Runtime, read: StoredMatch, command: Command): Promise<StoredMatch | null> {
  const stored = allowForDowntime(read, await accountForDowntime(runtime));
  const now = runtime.now();
  const expired = expire(stored.match, now - lagAllowanceMs);
  if (expired !== stored.match) {
    await saveMatch(runtime, stored, expired, now);
    return null;
  }
  const next = command(stored, now);
  if (next === stored.match) return read;
  return saveMatch(runtime, stored, next, now).catch((error: unknown) => {
    noteFailedWrite(runtime);
    throw error;
  });
}
