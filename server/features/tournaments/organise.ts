// What the organiser can do.

import type { Viewer } from "@/server/core/users/session";
import type { Runtime } from "@/server/runtime/runtime";
import type { TournamentChange } from "./change-tournament";
import { changeTournamentFor } from "./change-tournament";
import { countResults } from "./count-results";
import { openFor, settingsOf } from "./create-tournament";
import { currentTournament } from "./current-view";
import { decideByHand } from "./decide-by-hand";
import { nameEntrant } from "./entry";
import { beginTournament, endTournament } from "./lifecycle";
import { tournamentRefusals } from "./refusals";
import { letBackIn, takeOutEntrant } from "./removal";
import { stepTournament } from "./step";
import type { StoredTournament } from "./stored-tournament";
import { activeIn, entrantName, readTournament, requireEntrant } from "./stored-tournament";
import type { Tournament } from "./view-tournament";

/** Makes an organiser's change, and runs whatever it has made due before returning the tournament. */
export async function organise(
  runtime: Runtime,
  viewer: Viewer,
  id: string,
  change: TournamentChange,
): Promise<Tournament> {
  await changeTournamentFor(runtime, viewer, id, (stored, tx) => {
    requireOrganiser(stored, viewer);
    return change(stored, tx);
  });
  await stepTournament(runtime, id);
  return currentTournament(runtime, id);
}

function requireOrganiser({ row }: StoredTournament, viewer: Viewer): void {
  if (row.organiserId !== viewer.id) throw tournamentRefusals.notOrganiser();
}

function requireRunning({ row }: StoredTournament): void {
  if (row.state !== "running") throw tournamentRefusals.tournamentNotRunning();
}

export function startTournament(runtime: Runtime, viewer: Viewer, id: string): Promise<Tournament> {
  return organise(runtime, viewer, id, (stored, tx) => {
    if (stored.row.state !== "open")
      throw stored.row.state === "running"
        ? tournamentRefusals.tournamentStarted()
        : tournamentRefusals.tournamentEnded();
    if (activeIn(stored).length < 2) throw tournamentRefusals.tooFewEntrants();
    return beginTournament(runtime, tx, stored);
  });
}

/** Matches that are being played go on. */
export function pauseTournament(
  runtime: Runtime,
  viewer: Viewer,
  { id, paused }: { id: string; paused: boolean },
): Promise<Tournament> {
  return organise(runtime, viewer, id, (stored) => {
    requireRunning(stored);
    stored.row.paused = paused;
  });
}

export function startNextRound(runtime: Runtime, viewer: Viewer, id: string): Promise<Tournament> {
  return organise(runtime, viewer, id, (stored) => {
    requireRunning(stored);
    if (stored.row.nextRoundAt === null) throw tournamentRefusals.roundUnderWay();
    Object.assign(stored.row, { nextRoundAt: stored.now, paused: false });
  });
}

export function removeEntrant(
  runtime: Runtime,
  viewer: Viewer,
  { id, playerId }: { id: string; playerId: string },
): Promise<Tournament> {
  return organise(runtime, viewer, id, (stored) => {
    if (stored.row.endedAt !== null) throw tournamentRefusals.tournamentEnded();
    takeOutEntrant(requireEntrant(stored, playerId), "organiser");
  });
}

export function readmitEntrant(
  runtime: Runtime,
  viewer: Viewer,
  { id, playerId }: { id: string; playerId: string },
): Promise<Tournament> {
  return organise(runtime, viewer, id, (stored) => letBackIn(stored, requireEntrant(stored, playerId), "organiser"));
}

/** For the organiser alone, since a name can be the very reason for a removal. */
export async function listRemoved(
  runtime: Runtime,
  viewer: Viewer,
  id: string,
): Promise<{ playerId: string; name: string }[]> {
  const stored = await readTournament(runtime, id);
  requireOrganiser(stored, viewer);
  return stored.entrants
    .filter(({ state }) => state === "removed")
    .map((entrant) => ({ playerId: entrant.userId, name: entrantName(entrant) }));
}

export function renameEntrant(
  runtime: Runtime,
  viewer: Viewer,
  { id, playerId, nickname }: { id: string; playerId: string; nickname: string },
): Promise<Tournament> {
  return organise(runtime, viewer, id, (stored, tx) =>
    nameEntrant(runtime, tx, stored, requireEntrant(stored, playerId), nickname),
  );
}

/** With no winner, both lose. */
export function decidePairing(
  runtime: Runtime,
  viewer: Viewer,
  request: { id: string; pairing: number; winner: string | null },
): Promise<Tournament> {
  return organise(runtime, viewer, request.id, (stored, tx) => decideByHand(runtime, tx, stored, request));
}

/** The standings so far become final. */
export function finishEarly(runtime: Runtime, viewer: Viewer, id: string): Promise<Tournament> {
  return organise(runtime, viewer, id, async (stored, tx) => {
    requireRunning(stored);
    await countResults(runtime, tx, stored);
    endTournament(stored, "finished");
  });
}

/** Cancelling one that has not started also ends its repeats. */
export function cancelTournament(runtime: Runtime, viewer: Viewer, id: string): Promise<Tournament> {
  return organise(runtime, viewer, id, (stored) => {
    if (stored.row.endedAt !== null) throw tournamentRefusals.tournamentEnded();
    endTournament(stored, "cancelled");
  });
}

/** Opens another with the same settings, which the old one's pages lead to. Asking twice opens one. */
export function runAgain(runtime: Runtime, viewer: Viewer, id: string): Promise<Tournament> {
  return organise(runtime, viewer, id, async ({ row }, tx) => {
    if (row.endedAt === null) throw tournamentRefusals.tournamentNotEnded();
    row.nextId ??= await openFor(runtime, tx, viewer.id, { ...settingsOf(row), startsAt: null, repeat: null });
  });
}
