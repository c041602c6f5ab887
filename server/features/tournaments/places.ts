import type { Database } from "@/db/connection";
import { arenaStandings, type Place, standingsAfter } from "@/engine/tournament/standings";
import { countedPairings, readHistory } from "./history";
import type { Entrant, PairingRow, StoredEvent } from "./stored-event";
import { bySeed, entrantNumbered, isInStandings } from "./stored-event";

export const podiumPlaces = 3;

/** By score alone. An arena needs no `history`, since its entrants carry their tallies. */
export function placesIn(event: StoredEvent, history: readonly PairingRow[]): Place[] {
  const { format } = event.row;
  const field = bySeed(event.entrants.filter(isInStandings));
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

export async function setFinalRanks(tx: Database, event: StoredEvent): Promise<void> {
  const history = event.row.format === "arena" ? [] : await readHistory(tx, event);
  for (const { player, rank } of placesIn(event, history)) entrantNumbered(event, player).rank = rank;
}
