// What the organiser can do.

import type { Viewer } from "@/server/core/users/session";
import { refusal } from "@/server/refusals/refusal";
import type { Runtime } from "@/server/runtime/runtime";
import type { EventChange } from "./change-event";
import { changeEvent } from "./change-event";
import { countResults, decide, seatedIn } from "./count-results";
import { openFor, settingsOf } from "./create-tournament";
import { nameEntrant } from "./entry";
import { beginEvent, endEvent } from "./lifecycle";
import { stepEvent } from "./step";
import type { Entrant, StoredEvent } from "./stored-event";
import { activeIn } from "./stored-event";
import type { Tournament } from "./view-tournament";
import { viewTournament } from "./view-tournament";

/** Answers once whatever the change has made due is done. */
async function organise(runtime: Runtime, viewer: Viewer, id: string, change: EventChange): Promise<Tournament> {
  await changeEvent(runtime, id, (event, tx) => {
    if (event.row.organiserId !== viewer.id) throw refusal("notOrganiser");
    return change(event, tx);
  });
  return viewTournament(runtime, await stepEvent(runtime, id));
}

function requireRunning({ row }: StoredEvent): void {
  if (row.state !== "running") throw refusal("tournamentNotRunning");
}

function requireEntrant(event: StoredEvent, playerId: string): Entrant {
  const entrant = event.entrants.find(({ userId }) => userId === playerId);
  if (!entrant) throw refusal("noSuchEntrant");
  return entrant;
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
    Object.assign(event.row, { nextRoundAt: runtime.now(), paused: false });
  });
}

export function removeEntrant(
  runtime: Runtime,
  viewer: Viewer,
  { id, playerId }: { id: string; playerId: string },
): Promise<Tournament> {
  return organise(runtime, viewer, id, (event) => {
    if (event.row.endedAt !== null) throw refusal("tournamentEnded");
    requireEntrant(event, playerId).state = "removed";
  });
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

/** The match and its rating stay as they are. With no winner, both lose. */
export function decidePairing(
  runtime: Runtime,
  viewer: Viewer,
  request: { id: string; pairing: number; winner: string | null },
): Promise<Tournament> {
  return organise(runtime, viewer, request.id, (event) => {
    const { format, round, state } = event.row;
    const pairing = event.pairings.find(({ number }) => number === request.pairing);
    if (!pairing) throw refusal("noSuchPairing");
    if (state === "cancelled") throw refusal("tournamentEnded");
    if (pairing.second === null || (format === "knockout" && pairing.round !== round))
      throw refusal("pairingIsSettled");
    if (format === "knockout" && request.winner === null) throw refusal("knockoutNeedsWinner");
    const winner = seatedIn(event, pairing, 0).find(({ userId }) => userId === request.winner);
    if (!winner && request.winner !== null) throw refusal("noSuchEntrant");
    decide(pairing, "organiser", winner?.number ?? null, runtime.now());
  });
}

/** The standings so far become final. */
export function finishEarly(runtime: Runtime, viewer: Viewer, id: string): Promise<Tournament> {
  return organise(runtime, viewer, id, async (event, tx) => {
    requireRunning(event);
    await countResults(runtime, tx, event);
    endEvent(event, "finished", runtime.now());
  });
}

/** Cancelling one that has not started also ends its repeats. */
export function cancelTournament(runtime: Runtime, viewer: Viewer, id: string): Promise<Tournament> {
  return organise(runtime, viewer, id, (event) => {
    if (event.row.endedAt !== null) throw refusal("tournamentEnded");
    endEvent(event, "cancelled", runtime.now());
  });
}

/** Opens another with the same settings, which the old one's pages lead to. Asking twice opens one. */
export function runAgain(runtime: Runtime, viewer: Viewer, id: string): Promise<Tournament> {
  return organise(runtime, viewer, id, async ({ row }, tx) => {
    if (row.endedAt === null) throw refusal("tournamentNotEnded");
    row.nextId ??= await openFor(runtime, tx, viewer.id, { ...settingsOf(row), startsAt: null, repeat: null });
  });
}
