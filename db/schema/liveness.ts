import { sql } from "drizzle-orm";
import { boolean, check, pgTable } from "drizzle-orm/pg-core";
import { instant } from "./columns";

/** One row: when any server last reached the database. A gap in it is downtime. */
export const liveness = pgTable(
  "liveness",
  { id: boolean().primaryKey().default(true), seenAt: instant().notNull() },
  (table) => [check("liveness_one_row", sql`${table.id}`)],
);
