import { validateFleet } from "@/engine/rules/fleet";
import type { PlacementInput } from "@/engine/rules/placement";
import { rulesNamed } from "@/engine/rules/rule-set";
import type { Viewer } from "@/server/core/users/session";
import type { Runtime } from "@/server/runtime/runtime";
import { valueOrRefuse } from "@/server/words/refusal";
import { changeTournamentFor } from "../change-tournament";
import { currentTournament } from "../current-view";
import { tournamentRefusals } from "../refusals";
import type { Entrant, StoredTournament } from "../stored-tournament";
import { hasWithdrawn } from "../stored-tournament";
import type { Tournament } from "../view-tournament";
import { keepFleet } from "./prepared-fleets";
import { isLeague } from "./rounds";

function ownPlace({ row, entrants: all }: StoredTournament, viewer: Viewer): Entrant {
  const entrant = all.find(({ userId }) => userId === viewer.id);
  if (!entrant || hasWithdrawn(entrant)) throw tournamentRefusals.notInLeague();
  if (!isLeague(row)) throw tournamentRefusals.notALeague();
  return entrant;
}

/** It replaces an earlier one. Whoever was no longer paired has come back by it. */
export async function prepareFleet(
  runtime: Runtime,
  viewer: Viewer,
  { id, fleet }: { id: string; fleet: readonly PlacementInput[] },
): Promise<Tournament> {
  await changeTournamentFor(runtime, viewer, id, async (stored, tx) => {
    const entrant = ownPlace(stored, viewer);
    if (stored.row.endedAt !== null) throw tournamentRefusals.tournamentEnded();
    await keepFleet(tx, id, entrant.number, valueOrRefuse(validateFleet(rulesNamed(stored.row.rules), fleet)));
    if (entrant.state === "paused") Object.assign(entrant, { state: "active", missedInRow: 0 });
  });
  return currentTournament(runtime, id);
}
