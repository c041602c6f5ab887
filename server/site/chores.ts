import { setTimeout as sleep } from "node:timers/promises";
import { clearUnusedGuests } from "../accounts/clear-guests";
import { takeDueTurns } from "../computer/take-turn";
import { keepDailyBackups, vacuum } from "../hosting/upkeep";
import { clearOldInvitations } from "../invitations/offer";
import { clearLapsedSearches, pairPlayers } from "../lobby/pair-players";
import { presenceRefreshMs, refreshPresence } from "../lobby/presence";
import { endOverdueMatches } from "../matches/end-overdue";
import type { Runtime } from "../runtime/runtime";

type Chore = { everyMs: number; run(runtime: Runtime): Promise<void> };

const chores: Record<string, Chore> = {
  clocks: { everyMs: 500, run: endOverdueMatches },
  computer: { everyMs: 1000, run: takeDueTurns },
  guests: { everyMs: 60 * 60_000, run: clearUnusedGuests },
  invitations: { everyMs: 60 * 60_000, run: clearOldInvitations },
  pairing: { everyMs: 500, run: pairPlayers },
  presence: { everyMs: presenceRefreshMs, run: refreshPresence },
  searches: { everyMs: 60_000, run: clearLapsedSearches },
};

const embeddedChores: Record<string, Chore> = {
  vacuum: { everyMs: 5 * 60_000, run: vacuum },
  backups: { everyMs: 10 * 60_000, run: keepDailyBackups },
};

/** Starts the work that no request asks for. Returns the function that stops it and waits for it. */
export function startChores(runtime: Runtime): () => Promise<void> {
  const stop = new AbortController();
  const loops = Object.entries({ ...chores, ...(!runtime.config.databaseUrl && embeddedChores) }).map(([name, chore]) =>
    repeat(runtime, name, chore, stop.signal),
  );
  return async () => {
    stop.abort();
    await Promise.all(loops);
  };
}

async function repeat(runtime: Runtime, name: string, chore: Chore, signal: AbortSignal): Promise<void> {
  let isFailing = false;
  while (!signal.aborted) {
    try {
      await chore.run(runtime);
      if (isFailing) runtime.log.info({ chore: name }, "Background work has resumed");
      isFailing = false;
    } catch (err) {
      if (!isFailing) runtime.log.error({ err, chore: name }, "Background work failed, and will be tried again");
      isFailing = true;
    }
    await sleep(chore.everyMs, undefined, { signal }).catch(() => {});
  }
}
