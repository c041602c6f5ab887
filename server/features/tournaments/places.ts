import type { Database } from "@/db/connection";
import { arenaStandings, type Place, standingsAfter } from "@/engine/tournament/standings";
import { countedPairings, readHistory } from "./history";
import type { Entrant, PairingRow, StoredTournament } from "./stored-tournament";
import { bySeed, entrantNumbered, isInStandings } from "./stored-tournament";

export const podiumPlaces = 3;

/** By score alone. An arena needs no `history`, since its entrants carry their tallies. */
export function placesIn(stored: StoredTournament, history: readonly PairingRow[]): Place[] {
  const { format } = stored.row;
  const field = bySeed(stored.entrants.filter(isInStandings));
  if (format === "arena") return arenaStandings(field.map((entrant) => ({ ...entrant, player: entrant.number })));
  return standingsAfter(
    format,
    field.map(({ number }) => number),
    countedPairings(history),
  );
}

/** A ban counts for as long as it lasts, also in a tournament that had finished. podiums.ts says the same in SQL. */
export function isDisqualified({ state, user }: Entrant): boolean {
  return state === "removed" || user.bannedAt !== null;
}

export async function setFinalRanks(tx: Database, stored: StoredTournament): Promise<void> {
  const history = stored.row.format === "arena" ? [] : await readHistory(tx, stored);
  for (const { player, rank } of placesIn(stored, history)) entrantNumbered(stored, player).rank = rank;
}
