import { sql } from "drizzle-orm";
import { boolean, check, pgTable, text } from "drizzle-orm/pg-core";

/** One row, on Postgres with no `AUTH_SECRET`: the secret that protects sessions. It is left out of backups. */
export const authSecret = pgTable(
  "auth_secret",
  { id: boolean().primaryKey().default(true), secret: text().notNull() },
  (table) => [check("auth_secret_one_row", sql`${table.id}`)],
);
