import type { Pair } from "@/engine/tournament/formats";
import { notify } from "@/server/core/inbox/notify";
import { tellOfRest } from "@/server/features/tournaments/league/absence";
import type { Job } from "@/server/runtime/jobs";
import type { Runtime } from "@/server/runtime/runtime";
import { changeTournament } from "./change-tournament";
import { endMatches } from "./end-matches";
import { isLeague, openLeagueRound } from "./league/rounds";
import { isRoundDue, unpairedIn } from "./lifecycle";
import { addPairings, pairRound } from "./pair-round";
import { stepKind } from "./schedule-step";
import type { StoredTournament } from "./stored-tournament";
import { pairingCount } from "./stored-tournament";

/** Does everything that is due. Any process may, and several at once: pairs are stored only if what they were made from still holds. */
export async function stepTournament(runtime: Runtime, id: string): Promise<StoredTournament> {
  const stored = await endMatches(runtime, await changeTournament(runtime, id));
  const pairs = isRoundDue(stored) ? await pairRound(runtime, stored) : [];
  if (pairs.length === 0) return stored;
  return changeTournament(runtime, id, async (current, tx) => {
    if (!isRoundDue(current) || !arePairsStillValid(pairs, stored, current)) return;
    addPairings(current, pairs);
    if (!isLeague(current.row)) return;
    openLeagueRound(runtime.config, current);
    await notify(runtime, tx, tellOfRest(current, pairs));
  });
}

/** Whether pairs that were made outside the lock are still valid. If not, the round's alarm brings another try. */
function arePairsStillValid(pairs: readonly Pair[], madeFrom: StoredTournament, current: StoredTournament): boolean {
  if (current.row.format !== "arena") return current.row.version === madeFrom.row.version;
  const free = new Set(unpairedIn(current).map(({ number }) => number));
  return (
    pairingCount(current) === pairingCount(madeFrom) &&
    pairs.every((pair) => pair.every((number) => number !== null && free.has(number)))
  );
}

export const stepJob: Job<{ id: string }> = {
  ...stepKind,
  timeLimitMs: 60_000,
  // Retried almost without limit, since the tournament must go on however long the database is down.
  mostTries: 10_000,
  atOnce: 4,
  run: async (runtime, { input }) => void (await stepTournament(runtime, input.id)),
};
