import { sql } from "drizzle-orm";
import type { Database } from "../connection";
import { rowsOf } from "../rows";

// Read from the database's own catalogue, so that a backup is right for whichever migration the database is at.

/** Each table comes after those that it refers to. */
export async function listTables(db: Database): Promise<string[]> {
  const tables = await rowsOf<{ name: string }>(
    db,
    sql`select tablename::text as name from pg_tables where schemaname = 'public' order by 1`,
  );
  const references = await rowsOf<{ child: string; parent: string }>(
    db,
    sql`select child.relname::text as child, parent.relname::text as parent from pg_constraint
      join pg_class child on child.oid = conrelid join pg_class parent on parent.oid = confrelid
      where contype = 'f' and child.relnamespace = 'public'::regnamespace order by 2`,
  );
  const ordered = new Set<string>();
  const visited = new Set<string>();
  function visit(name: string): void {
    if (visited.has(name)) return;
    visited.add(name);
    for (const { child, parent } of references) if (child === name) visit(parent);
    ordered.add(name);
  }
  for (const { name } of tables) visit(name);
  return [...ordered];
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
