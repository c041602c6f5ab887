// Taking a player out of a tournament and letting them back in, for its organiser and for staff.

import { takesLatecomers } from "@/engine/tournament/formats";
import { refuseIfFull } from "./entry";
import { tournamentRefusals } from "./refusals";
import type { Entrant, StoredTournament } from "./stored-tournament";
import { entrantName, isInStandings } from "./stored-tournament";

type Remover = "organiser" | "staff";

export function takeOutEntrant(entrant: Entrant, by: Remover): void {
  entrant.state = "removed";
  entrant.isRemovedByStaff ||= by === "staff";
}

/** They are paired and ranked again. Pairings that they lost meanwhile stay lost, unless the organiser decides them anew. */
export function letBackIn(stored: StoredTournament, entrant: Entrant, by: Remover): void {
  const { row } = stored;
  const name = entrantName(entrant);
  if (entrant.state !== "removed") return;
  if (entrant.isRemovedByStaff && by !== "staff") throw tournamentRefusals.removedByStaff({ name });
  if (entrant.user.bannedAt !== null) throw tournamentRefusals.entrantIsBanned({ name });
  if (!isInStandings(entrant)) {
    if (row.endedAt !== null) throw tournamentRefusals.tournamentEnded();
    if (row.state === "running" && entrant.seed === null && !takesLatecomers(row.format))
      throw tournamentRefusals.drawnWithout({ name });
    refuseIfFull(stored);
  }
  Object.assign(entrant, { state: "active", isRemovedByStaff: false });
}
