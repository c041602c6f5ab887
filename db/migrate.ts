// Keeps drizzle-kit's own ledger. Its migrator is not used, because a restore must stop at a backup's migration and
// go on afterwards, all in one transaction.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { type MigrationMeta, readMigrationFiles } from "drizzle-orm/migrator";
import { type Database, SetupError } from "./connection";
import { rowsOf } from "./rows";

export type Migration = MigrationMeta & { name: string };

const ledger = sql.raw("drizzle.__drizzle_migrations");

export function readMigrations(migrationsFolder: string): Migration[] {
  const journal: { entries: { tag: string }[] } = JSON.parse(
    readFileSync(join(migrationsFolder, "meta", "_journal.json"), "utf8"),
  );
  return readMigrationFiles({ migrationsFolder }).map((migration, index) => ({
    ...migration,
    name: journal.entries[index]?.tag ?? "",
  }));
}

/** How many of these the database has had. They are known by their times, since line ends can change a hash. */
export async function countApplied(db: Database, migrations: readonly Migration[]): Promise<number> {
  const [table] = await rowsOf<{ exists: boolean }>(
    db,
    sql`select to_regclass('drizzle.__drizzle_migrations') is not null as exists`,
  );
  const applied = table?.exists
    ? await rowsOf<{ at: string }>(db, sql`select created_at::text as at from ${ledger} order by id`)
    : [];
  if (applied.some(({ at }, index) => Number(at) !== migrations[index]?.folderMillis)) {
    throw new SetupError(
      "This database was last used by a newer Flotilla, or by another program. Upgrade Flotilla, or restore a backup into a new database.",
    );
  }
  return applied.length;
}

/** Processes may start together. The lock lasts as long as the transaction. */
export async function lockSchema(tx: Database): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('flotilla migrations'))`);
}

/** Applies those that the database has not had. */
export async function applyMigrations(tx: Database, migrations: readonly Migration[]): Promise<void> {
  const applied = await countApplied(tx, migrations);
  if (applied === 0) {
    await tx.execute(sql`create schema if not exists drizzle`);
    await tx.execute(
      sql`create table if not exists ${ledger} (id serial primary key, hash text not null, created_at bigint)`,
    );
  }
  for (const { sql: statements, hash, folderMillis } of migrations.slice(applied)) {
    for (const statement of statements) await tx.execute(sql.raw(statement));
    await tx.execute(sql`insert into ${ledger} (hash, created_at) values (${hash}, ${folderMillis})`);
  }
}

export async function forgetMigrations(tx: Database): Promise<void> {
  await tx.execute(sql`drop table if exists ${ledger}`);
}

export function migrate(db: Database, migrationsFolder: string): Promise<void> {
  return db.transaction(async (tx) => {
    await lockSchema(tx);
    await applyMigrations(tx, readMigrations(migrationsFolder));
  });
}
