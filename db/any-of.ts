import { type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";

/** For a prepared statement that takes any number of ids, joined by commas, as the placeholder `ids`. */
export function isAnyOfIds(column: PgColumn): SQL {
  return sql`${column} = any(string_to_array(${sql.placeholder("ids")}, ',')::${sql.raw(column.getSQLType())}[])`;
}
