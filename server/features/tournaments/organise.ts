// What the organiser can do.

import type { Viewer } from "@/server/core/users/session";
import { refusal } from "@/server/refusals/refusal";
import type { Runtime } from "@/server/runtime/runtime";
import type { EventChange } from "./change-event";
import { changeEventFor } from "./change-event";
import { countResults } from "./count-results";
import { openFor, settingsOf } from "./create-tournament";
import { currentTournament } from "./current-view";
import { decideByHand } from "./decide-by-hand";
import { nameEntrant } from "./entry";
import { beginEvent, endEvent } from "./lifecycle";
import { readmitToEvent, removeFromEvent } from "./removal";
import { stepEvent } from "./step";
import type { StoredEvent } from "./stored-event";
import { activeIn, entrantName, readEvent, requireEntrant } from "./stored-event";
import type { Tournament } from "./view-tournament";

/** Answers once whatever the change has made due is done. */
async function organise(runtime: Runtime, viewer: Viewer, id: string, change: EventChange): Promise<Tournament> {
  await changeEventFor(runtime, viewer, id, (event, tx) => {
    requireOrganiser(event, viewer);
    return change(event, tx);
  });
  await stepEvent(runtime, id);
  return currentTournament(runtime, id);
}

function requireOrganiser({ row }: StoredEvent, viewer: Viewer): void {
  if (row.organiserId !== viewer.id) throw refusal("notOrganiser");
}

function requireRunning({ row }: StoredEvent): void {
  if (row.state !== "running") throw refusal("tournamentNotRunning");
}

export function startTournament(runtime: Runtime, viewer: Viewer, id: string): Promise<Tournament> {
  return organise(runtime, viewer, id, (event, tx) => {
    if (event.row.state !== "open")
      throw refusal(event.row.state === "running" ? "tournamentStarted" : "tournamentEnded");
    if (activeIn(event).length < 2) throw refusal("tooFewEntrants");
    return beginEvent(runtime, tx, event);
  });
}

/** Matches that are being played go on. */
export function pauseTournament(
  runtime: Runtime,
  viewer: Viewer,
  { id, paused }: { id: string; paused: boolean },
): Promise<Tournament> {
  return organise(runtime, viewer, id, (event) => {
    requireRunning(event);
    event.row.paused = paused;
  });
}

export function startNextRound(runtime: Runtime, viewer: Viewer, id: string): Promise<Tournament> {
  return organise(runtime, viewer, id, (event) => {
    requireRunning(event);
    if (event.row.nextRoundAt === null) throw refusal("roundUnderWay");
    Object.assign(event.row, { nextRoundAt: event.now, paused: false });
  });
}

export function removeEntrant(
  runtime: Runtime,
  viewer: Viewer,
  { id, playerId }: { id: string; playerId: string },
): Promise<Tournament> {
  return organise(runtime, viewer, id, (event) => {
    if (event.row.endedAt !== null) throw refusal("tournamentEnded");
    removeFromEvent(requireEntrant(event, playerId), "organiser");
  });
}

export function readmitEntrant(
  runtime: Runtime,
  viewer: Viewer,
  { id, playerId }: { id: string; playerId: string },
): Promise<Tournament> {
  return organise(runtime, viewer, id, (event) => readmitToEvent(event, requireEntrant(event, playerId), "organiser"));
}

/** For the organiser alone, since a name can be the very reason for a removal. */
export async function listRemoved(
  runtime: Runtime,
  viewer: Viewer,
  id: string,
): Promise<{ playerId: string; name: string }[]> {
  const event = await readEvent(runtime, id);
  requireOrganiser(event, viewer);
  return event.entrants
    .filter(({ state }) => state === "removed")
    .map((entrant) => ({ playerId: entrant.userId, name: entrantName(entrant) }));
}

export function renameEntrant(
  runtime: Runtime,
  viewer: Viewer,
  { id, playerId, nickname }: { id: string; playerId: string; nickname: string },
): Promise<Tournament> {
  return organise(runtime, viewer, id, (event, tx) =>
    nameEntrant(runtime, tx, event, requireEntrant(event, playerId), nickname),
  );
}

/** With no winner, both lose. */
export function decidePairing(
  runtime: Runtime,
  viewer: Viewer,
  request: { id: string; pairing: number; winner: string | null },
): Promise<Tournament> {
  return organise(runtime, viewer, request.id, (event, tx) => decideByHand(runtime, tx, event, request));
}

/** The standings so far become final. */
export function finishEarly(runtime: Runtime, viewer: Viewer, id: string): Promise<Tournament> {
  return organise(runtime, viewer, id, async (event, tx) => {
    requireRunning(event);
    await countResults(runtime, tx, event);
    endEvent(event, "finished");
  });
}

/** Cancelling one that has not started also ends its repeats. */
export function cancelTournament(runtime: Runtime, viewer: Viewer, id: string): Promise<Tournament> {
  return organise(runtime, viewer, id, (event) => {
    if (event.row.endedAt !== null) throw refusal("tournamentEnded");
    endEvent(event, "cancelled");
  });
}

/** Opens another with the same settings, which the old one's pages lead to. Asking twice opens one. */
export function runAgain(runtime: Runtime, viewer: Viewer, id: string): Promise<Tournament> {
  return organise(runtime, viewer, id, async ({ row }, tx) => {
    if (row.endedAt === null) throw refusal("tournamentNotEnded");
    row.nextId ??= await openFor(runtime, tx, viewer.id, { ...settingsOf(row), startsAt: null, repeat: null });
  });
}
