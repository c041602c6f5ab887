import { sql } from "drizzle-orm";
import type { Database } from "../connection";
import { rowsOf } from "../rows";

// Read from the database's own catalogue, so that a backup is right for whichever migration the database is at.

export async function listTables(db: Database): Promise<string[]> {
  const tables = await rowsOf<{ name: string }>(
    db,
    sql`select tablename::text as name from pg_tables where schemaname = 'public' order by tablename`,
  );
  return tables.map(({ name }) => name);
}

/** Those that the database does not work out by itself. */
export async function storedColumns(db: Database, table: string): Promise<string[]> {
  const columns = await rowsOf<{ name: string }>(
    db,
    sql`select column_name::text as name from information_schema.columns
      where table_schema = 'public' and table_name = ${table} and is_generated = 'NEVER' order by ordinal_position`,
  );
  return columns.map(({ name }) => name);
}

export type ForeignKey = { table: string; name: string; definition: string };

export function listForeignKeys(db: Database): Promise<ForeignKey[]> {
  return rowsOf(
    db,
    sql`select relname::text as table, conname::text as name, pg_get_constraintdef(pg_constraint.oid) as definition
      from pg_constraint join pg_class on pg_class.oid = conrelid
      where contype = 'f' and connamespace = 'public'::regnamespace order by pg_constraint.oid`,
  );
}

/** The sequences that have given out a number, those behind identity and serial columns included. */
export function listUsedSequences(db: Database): Promise<{ name: string; lastValue: string }[]> {
  return rowsOf(
    db,
    sql`select sequencename::text as name, last_value::text as "lastValue" from pg_sequences
      where schemaname = 'public' and last_value is not null order by sequencename`,
  );
}

/** A statement for each table, view, sequence and type that migrations may have made. An extension's own are left. */
export async function listDropStatements(db: Database): Promise<string[]> {
  const drops = await rowsOf<{ statement: string }>(
    db,
    sql`select format('drop %s if exists %s cascade', type, identity) as statement
      from pg_depend member, pg_identify_object(classid, objid, 0)
      where refclassid = 'pg_namespace'::regclass and refobjid = 'public'::regnamespace
        and type in ('table', 'view', 'materialized view', 'sequence', 'type')
        and not exists (select from pg_depend owner
          where owner.classid = member.classid and owner.objid = member.objid and owner.deptype in ('e', 'i'))`,
  );
  return drops.map(({ statement }) => statement);
}
