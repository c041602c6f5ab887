// A tournament's deadlines move with the site's downtime, as a match's clock does: see server/core/matches/downtime.ts.

import { dayMs } from "@/server/runtime/calendar";
import { isLeague, moveRoundEnd } from "./league/rounds";
import type { StoredTournament, TournamentRow } from "./stored-tournament";

/** A tournament that still has nobody to pair this long after its time is cancelled. */
const waitsForPlayersMs = 60 * 60_000;
/** A tournament with no start time is cancelled if its organiser has not started it within this time. */
const waitsForOrganiserMs = 30 * dayMs;

export function lapsesAt({
  startsAt,
  createdAt,
  timeAddedMs,
}: Pick<TournamentRow, "startsAt" | "createdAt" | "timeAddedMs">): number {
  return timeAddedMs + (startsAt === null ? createdAt + waitsForOrganiserMs : startsAt + waitsForPlayersMs);
}

/** Gives back whatever of the site's downtime the tournament does not yet allow for. */
export function giveDowntimeBack(stored: StoredTournament): void {
  const { row } = stored;
  const owedMs = stored.downtimeMs - row.downtimeMs;
  if (owedMs <= 0 || row.endedAt !== null) return;
  row.downtimeMs = stored.downtimeMs;
  // A removed tournament is not postponed here: restoring it gives back the whole time that it was removed.
  if (row.removedAt === null) postpone(stored, owedMs);
  // As its matches do, removed or not.
  moveRoundEnd(row, owedMs);
}

/** Postpones every deadline except the advertised start. Before the start, only time lost after it was due counts. */
export function postpone({ row, pairings, now }: StoredTournament, ms: number): void {
  if (row.endedAt !== null) return;
  const isWaitingForStart = row.state === "open" && row.startsAt !== null;
  row.timeAddedMs += isWaitingForStart ? Math.min(ms, Math.max(0, now - (row.startsAt ?? now))) : ms;
  // A league's next round keeps to the calendar.
  if (row.nextRoundAt !== null && !isLeague(row)) row.nextRoundAt += ms;
  for (const pairing of pairings) if (pairing.decidedBy === null) pairing.dueAt += ms;
}
