// A tournament's earlier pairings. An arena can have tens of thousands, so nothing that a result causes reads them all.

import { and, desc, eq, type SQL } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { pairings } from "@/db/schema/tournaments";
import type { Pairing } from "@/engine/tournament/formats";
import type { PairingRow, StoredTournament } from "./stored-tournament";

/** In the order of their numbers. */
export function readPairings(db: Database, id: string, where?: SQL): Promise<PairingRow[]> {
  return db
    .select()
    .from(pairings)
    .where(and(eq(pairings.tournamentId, id), where))
    .orderBy(pairings.number);
}

export function readLastChanged(db: Database, id: string, most: number): Promise<PairingRow[]> {
  return db
    .select()
    .from(pairings)
    .where(eq(pairings.tournamentId, id))
    .orderBy(desc(pairings.version), desc(pairings.number))
    .limit(most);
}

/** One list in the order of numbers, in which a newer row takes the place of an older. */
export function withNewer<Row extends { number: number }>(older: readonly Row[], newer: readonly Row[]): Row[] {
  const byNumber = new Map([...older, ...newer].map((row) => [row.number, row]));
  return [...byNumber.values()].sort((one, other) => one.number - other.number);
}

/** The stored pairings, with the changes to the tournament that are not stored yet. */
export async function readHistory(db: Database, stored: StoredTournament, where?: SQL): Promise<PairingRow[]> {
  return withNewer(await readPairings(db, stored.row.id, where), stored.pairings);
}

/** The pairings that count, as the engine takes them. */
export function countedPairings(rows: readonly PairingRow[]): Pairing[] {
  return rows
    .filter(({ decidedBy }) => decidedBy !== "unplayed")
    .map(({ round, first, second, decidedBy, winner }) => ({
      round,
      players: [first, second],
      done: decidedBy !== null,
      winner,
    }));
}
