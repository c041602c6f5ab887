import { isRunning, resign } from "@/engine/rules/match";
import { unwrap } from "@/engine/rules/result";
import type { Seat } from "@/engine/rules/seat";
import { annulMatch } from "@/server/core/matches/annul-match";
import { changeMatch } from "@/server/core/matches/change-match";
import type { Runtime } from "@/server/runtime/runtime";
import { changeTournamentEvenIfRemoved } from "./change-tournament";
import { closeDecidedPairing } from "./count-results";
import { matchesToEnd } from "./lifecycle";
import type { StoredTournament } from "./stored-tournament";

/** Ends the matches that must not go on, and gives the tournament once it has counted them. */
export async function endMatches(runtime: Runtime, stored: StoredTournament): Promise<StoredTournament> {
  const ending = matchesToEnd(stored);
  if (ending.length === 0) return stored;
  const failed = new Set<string | undefined>();
  for (const { matchId, resigning } of ending) {
    await endMatch(runtime, matchId, resigning).catch((err: unknown) => {
      runtime.log.error({ err, matchId }, "A tournament could not end one of its matches");
      failed.add(matchId);
    });
  }
  // Closes a decided pairing even if its match could not be ended, so that it does not hold up everyone else.
  return changeTournamentEvenIfRemoved(runtime, stored.row.id, async (current, tx) => {
    for (const pairing of current.pairings)
      if (pairing.isPlaying && pairing.decidedBy !== null && failed.has(pairing.matchIds.at(-1)))
        await closeDecidedPairing(runtime, tx, current, pairing, false);
  });
}

function endMatch(runtime: Runtime, id: string, resigning: Seat | null): Promise<unknown> {
  if (resigning === null) return annulMatch(runtime, id);
  return changeMatch(runtime, id, ({ match }) => (isRunning(match) ? unwrap(resign(match, resigning)) : match));
}
