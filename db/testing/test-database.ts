import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { PGlite } from "@electric-sql/pglite";
import { sql } from "drizzle-orm";
import postgres from "postgres";
import { inject, onTestFinished } from "vitest";
import { connectPglite } from "../embedded";
import { emptyCluster } from "../embedded-folder";
import { migrate } from "../migrate";
import { connectAlone, connectPostgres } from "../postgres";

export const migrationsFolder = "db/migrations";

/** The address of a new, empty database on the throwaway Postgres. */
export async function newPostgresDatabase(options = "") {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const admin = postgres(`${inject("postgresUrl")}/postgres`);
  await admin.unsafe(`create database ${name} ${options}`);
  await admin.end();
  return `${inject("postgresUrl")}/${name}`;
}

async function connect() {
  if (inject("postgresUrl")) return connectPostgres(await newPostgresDatabase(), migrationsFolder);
  const embedded = await newPglite();
  await migrate(embedded.db, migrationsFolder);
  return embedded;
}

async function newPglite() {
  return connectPglite(await PGlite.create({ loadDataDir: new Blob([gunzipSync(readFileSync(emptyCluster))]) }));
}

/** Of the kind under test, with no tables. It lasts until the test ends. */
export async function blankDatabase() {
  const { db, close } = inject("postgresUrl") ? await connectAlone(await newPostgresDatabase()) : await newPglite();
  onTestFinished(close);
  return db;
}

let connection = null;

/** This worker's database, migrated and emptied. */
export async function emptyDatabase() {
  connection ??= await connect();
  // Deleting a few rows is many times quicker than truncating. As a replica it checks no foreign keys, so any order will do.
  await connection.db.execute(sql`do $$ declare name text; begin
    set local session_replication_role = replica;
    for name in select tablename from pg_tables where schemaname = 'public' loop execute format('delete from %I', name); end loop;
  end $$`);
  return connection;
}
