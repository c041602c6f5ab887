import { sql } from "drizzle-orm";
import { causeOf, type Database, SetupError } from "../connection";
import { applyMigrations, countApplied, forgetMigrations, lockSchema, type Migration } from "../migrate";
import { rowsOf } from "../rows";
import { type Backup, type Batch, damaged, tooNew } from "./read-backup";
import { listTables, storedColumns } from "./tables";

/** A server writes here as soon as it starts, before anyone has used it. */
const bookkeeping = ["liveness", "rate_limits"];

/**
 * Builds the tables as they were at the backup's migration, fills them, and migrates on. It is one transaction, so
 * any fault leaves the database as it was. Returns the number of rows.
 */
export async function restoreBackup(db: Database, migrations: readonly Migration[], backup: Backup): Promise<number> {
  const madeAt = migrations.findIndex(({ name }) => name === backup.migration);
  if (madeAt < 0) throw tooNew();
  return db.transaction(async (tx) => {
    await lockSchema(tx);
    await clearIfEmpty(tx, migrations);
    await applyMigrations(tx, migrations.slice(0, madeAt + 1));
    let count = 0;
    for await (const batch of backup.batches) {
      await insert(tx, batch).catch((error: unknown) => {
        throw damaged(causeOf(error));
      });
      count += batch.rows.length;
    }
    await applyMigrations(tx, migrations);
    await tx.execute(sql`analyze`);
    return count;
  });
}

async function clearIfEmpty(tx: Database, migrations: readonly Migration[]): Promise<void> {
  const isOurs = (await countApplied(tx, migrations)) > 0;
  const tables = await listTables(tx);
  for (const table of tables) {
    await tx.execute(sql`lock table ${sql.identifier(table)}`);
    const rows = await rowsOf(tx, sql`select 1 from ${sql.identifier(table)} limit 1`);
    if (!isOurs || (rows.length > 0 && !bookkeeping.includes(table))) {
      throw new SetupError(
        "This database already has data in it. Restore into a new data folder (--data) or an empty database.",
      );
    }
  }
  for (const table of tables.toReversed()) await tx.execute(sql`drop table ${sql.identifier(table)}`);
  await forgetMigrations(tx);
}

async function insert(tx: Database, { table, rows }: Batch): Promise<void> {
  const name = sql.identifier(table);
  const columns = sql.join(
    (await storedColumns(tx, table)).map((column) => sql.identifier(column)),
    sql`, `,
  );
  await tx.execute(sql`insert into ${name} (${columns})
    select ${columns} from json_populate_recordset(null::${name}, ${`[${rows.join(",")}]`}::text::json)`);
}
