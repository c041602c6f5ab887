import { isDeepStrictEqual } from "node:util";
import { and, eq, getTableColumns, inArray, type SQL, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import type { PgTable } from "drizzle-orm/pg-core";
import type { Database } from "@/db/connection";
import { entrants, pairings, tournaments } from "@/db/schema/tournaments";
import type { StoredTournament } from "./stored-tournament";

function changedAmong<Row extends { number: number }>(before: readonly Row[], after: readonly Row[]): Row[] {
  const earlier = new Map(before.map((row) => [row.number, row]));
  return after.filter((row) => !isDeepStrictEqual(row, earlier.get(row.number)));
}

/** For an upsert: every column but these takes its new value. */
function replacingAllBut(table: PgTable, ...kept: string[]): Record<string, SQL> {
  const columns = Object.keys(getTableColumns(table)).filter((column) => !kept.includes(column));
  return Object.fromEntries(columns.map((column) => [column, sql.raw(`excluded.${toSnakeCase(column)}`)]));
}

/** Writes the rows that differ under a new version, and says whether there were any. */
export async function saveTournament(
  tx: Database,
  before: StoredTournament,
  after: StoredTournament,
): Promise<boolean> {
  const { id } = before.row;
  const staying = new Set(after.entrants.map(({ number }) => number));
  const gone = before.entrants.map(({ number }) => number).filter((number) => !staying.has(number));
  const newEntrants = changedAmong(before.entrants, after.entrants);
  const newPairings = changedAmong(before.pairings, after.pairings);
  if (isDeepStrictEqual(before.row, after.row) && gone.length + newEntrants.length + newPairings.length === 0)
    return false;

  for (const changed of [after.row, ...newPairings]) changed.version = before.row.version + 1;
  // `organiserId` and entrants' `userId` are never written back: account deletion and sign-up change them without the
  // tournament's lock, so this copy may be stale.
  const { organiserId: _, ...row } = after.row;
  await tx.update(tournaments).set(row).where(eq(tournaments.id, id));
  if (gone.length > 0)
    await tx.delete(entrants).where(and(eq(entrants.tournamentId, id), inArray(entrants.number, gone)));
  if (newEntrants.length > 0) {
    const set = replacingAllBut(entrants, "tournamentId", "number", "userId");
    await tx
      .insert(entrants)
      .values(newEntrants)
      .onConflictDoUpdate({ target: [entrants.tournamentId, entrants.number], set });
  }
  if (newPairings.length > 0) {
    const set = replacingAllBut(pairings, "tournamentId", "number");
    await tx
      .insert(pairings)
      .values(newPairings)
      .onConflictDoUpdate({ target: [pairings.tournamentId, pairings.number], set });
  }
  return true;
}
