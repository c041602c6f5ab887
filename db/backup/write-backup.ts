import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { getTableName, sql } from "drizzle-orm";
import { type Database, SetupError } from "../connection";
import { countApplied, type Migration } from "../migrate";
import { rowsOf } from "../rows";
import { authSecret } from "../schema/secret";
import { formatName, formatVersion, rowsAtOnce } from "./format";
import { listTables, listUsedSequences } from "./tables";

/** All from one snapshot, so play may go on meanwhile. The database is not migrated first. */
export function writeBackup(db: Database, migrations: readonly Migration[], to: Writable): Promise<void> {
  return db.transaction((tx) => pipeline(linesOf(tx, migrations), createGzip(), to), {
    isolationLevel: "repeatable read",
    accessMode: "read only",
  });
}

async function* linesOf(tx: Database, migrations: readonly Migration[]): AsyncGenerator<string> {
  const migration = migrations[(await countApplied(tx, migrations)) - 1];
  if (!migration) throw new SetupError("Flotilla has never used this database, so there is nothing to back up.");
  yield `${JSON.stringify([formatName, formatVersion, { migration: migration.name, madeAt: new Date().toISOString() }])}\n`;

  let count = 0;
  for (const table of await listTables(tx)) {
    // With the secret, whoever found a backup could sign in as anyone.
    if (table === getTableName(authSecret)) continue;
    yield `${JSON.stringify(["table", table])}\n`;
    await tx.execute(sql`declare backup no scroll cursor for
      select row_to_json(stored.*)::text as line from public.${sql.identifier(table)} stored`);
    for (;;) {
      const rows = await rowsOf<{ line: string }>(tx, sql.raw(`fetch ${rowsAtOnce} from backup`));
      if (rows.length === 0) break;
      count += rows.length;
      // A json column is copied as it was written, and a line break in it can only be white space.
      yield rows.map(({ line }) => `${line.replace(/[\r\n]/g, " ")}\n`).join("");
    }
    await tx.execute(sql`close backup`);
  }
  // Sequences ignore the snapshot. Read last, they are past every number in the rows above.
  for (const { name, lastValue } of await listUsedSequences(tx))
    yield `${JSON.stringify(["sequence", name, lastValue])}\n`;
  yield `${JSON.stringify(["end", count])}\n`;
}
