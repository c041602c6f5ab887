import { type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";

/** For a prepared statement that takes any number of ids, joined by commas, as one placeholder. */
export function isAnyOfIds(column: PgColumn, placeholder = "ids"): SQL {
  return sql`${column} = any(string_to_array(${sql.placeholder(placeholder)}, ',')::${sql.raw(column.getSQLType())}[])`;
}
