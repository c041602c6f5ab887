import { getTableName, sql } from "drizzle-orm";
import { causeOf, codeOf, type Database, SetupError } from "../connection";
import { applyMigrations, countApplied, forgetMigrations, lockSchema, type Migration } from "../migrate";
import { rowsOf } from "../rows";
import { users } from "../schema/users";
import { type Backup, damaged, type Rows, tooNew } from "./read-backup";
import { listDropStatements, listForeignKeys, listTables, storedColumns } from "./tables";

/** Postgres's classes of error for a bad value, a broken constraint and an unknown name. Others are not the file's fault. */
const badData = /^(22|23|42P01|42601)/;

/**
 * Builds the tables as they were at the backup's migration, fills them, and migrates on. It is one transaction, so
 * any fault leaves the database as it was. Returns the number of rows.
 */
export async function restoreBackup(db: Database, migrations: readonly Migration[], backup: Backup): Promise<number> {
  const madeAt = migrations.findIndex(({ name }) => name === backup.migration);
  if (madeAt < 0) throw tooNew();
  return db.transaction(async (tx) => {
    await lockSchema(tx);
    await clearIfUnused(tx, migrations);
    await applyMigrations(tx, migrations.slice(0, madeAt + 1));
    const count = await fillTables(tx, backup).catch((error: unknown) => {
      throw badData.test(codeOf(error)) ? damaged(causeOf(error)) : error;
    });
    await applyMigrations(tx, migrations);
    await tx.execute(sql`analyze`);
    return count;
  });
}

/** A server writes rows of its own as soon as it starts, but all that people make belongs to a user. */
async function clearIfUnused(tx: Database, migrations: readonly Migration[]): Promise<void> {
  const isOurs = (await countApplied(tx, migrations)) > 0;
  const tables = await listTables(tx);
  if (tables.length === 0) return forgetMigrations(tx);
  const usersTable = sql.identifier(getTableName(users));
  if (isOurs) await tx.execute(sql`lock table ${usersTable}`);
  if (!isOurs || (await rowsOf(tx, sql`select 1 from ${usersTable} limit 1`)).length > 0) {
    throw new SetupError(
      "This database already has data in it. Restore into a new data folder (--data) or an empty database.",
    );
  }
  for (const statement of await listDropStatements(tx)) await tx.execute(sql.raw(statement));
  await forgetMigrations(tx);
}

/** Foreign keys are dropped meanwhile, because no order of rows suits a cycle. Adding them again checks every row. */
async function fillTables(tx: Database, backup: Backup): Promise<number> {
  const foreignKeys = await listForeignKeys(tx);
  for (const { table, name } of foreignKeys) {
    await tx.execute(sql`alter table ${sql.identifier(table)} drop constraint ${sql.identifier(name)}`);
  }
  // A row that a migration inserts is in the backup too, unless it was deleted.
  for (const table of await listTables(tx)) await tx.execute(sql`delete from ${sql.identifier(table)}`);

  let count = 0;
  for await (const part of backup.parts) {
    if ("sequence" in part) {
      await tx.execute(sql`select setval(quote_ident(${part.sequence}), ${part.lastValue}::text::bigint)`);
    } else {
      await insertRows(tx, part);
      count += part.rows.length;
    }
  }

  for (const { table, name, definition } of foreignKeys) {
    await tx.execute(
      sql`alter table ${sql.identifier(table)} add constraint ${sql.identifier(name)} ${sql.raw(definition)}`,
    );
  }
  return count;
}

async function insertRows(tx: Database, { table, rows }: Rows): Promise<void> {
  const name = sql.identifier(table);
  const columns = sql.join(
    (await storedColumns(tx, table)).map((column) => sql.identifier(column)),
    sql`, `,
  );
  await tx.execute(sql`insert into ${name} (${columns}) overriding system value
    select ${columns} from json_populate_recordset(null::${name}, ${`[${rows.join(",")}]`}::text::json)`);
}
