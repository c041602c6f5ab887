import { isDeepStrictEqual } from "node:util";
import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import type { Database } from "@/db/connection";
import { entrants, pairings, tournaments } from "@/db/schema/tournaments";
import type { StoredEvent } from "./stored-event";

function changedAmong<Row extends { number: number }>(before: readonly Row[], after: readonly Row[]): Row[] {
  const earlier = new Map(before.map((row) => [row.number, row]));
  return after.filter((row) => !isDeepStrictEqual(row, earlier.get(row.number)));
}

/** For an upsert: these columns take their new values. */
function replacing(...columns: string[]): Record<string, SQL> {
  return Object.fromEntries(columns.map((column) => [column, sql.raw(`excluded.${toSnakeCase(column)}`)]));
}

/** Writes the rows that differ, and says whether there were any. */
export async function saveEvent(tx: Database, before: StoredEvent, after: StoredEvent): Promise<boolean> {
  const { id } = before.row;
  const hasNewRow = !isDeepStrictEqual(before.row, after.row);
  // Deleting an account changes the organiser, and signing up an entrant's user, both without the tournament's lock.
  const { organiserId: _, ...row } = after.row;
  if (hasNewRow) await tx.update(tournaments).set(row).where(eq(tournaments.id, id));

  const staying = new Set(after.entrants.map(({ number }) => number));
  const gone = before.entrants.map(({ number }) => number).filter((number) => !staying.has(number));
  if (gone.length > 0)
    await tx.delete(entrants).where(and(eq(entrants.tournamentId, id), inArray(entrants.number, gone)));

  const newEntrants = changedAmong(before.entrants, after.entrants);
  if (newEntrants.length > 0) {
    const set = replacing("nickname", "state", "seed", "rank", "seenAt");
    await tx
      .insert(entrants)
      .values(newEntrants)
      .onConflictDoUpdate({ target: [entrants.tournamentId, entrants.number], set });
  }

  const newPairings = changedAmong(before.pairings, after.pairings);
  if (newPairings.length > 0) {
    const set = replacing("matchIds", "isPlaying", "firstWins", "secondWins", "dueAt", "decidedBy", "winner");
    await tx
      .insert(pairings)
      .values(newPairings)
      .onConflictDoUpdate({ target: [pairings.tournamentId, pairings.number], set });
  }
  return hasNewRow || gone.length + newEntrants.length + newPairings.length > 0;
}
