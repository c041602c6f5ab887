import { sql } from "drizzle-orm";
import { bigint, boolean, check, integer, pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "./columns";

/** One row, which every server keeps fresh. `server/core/matches/downtime.ts` says how it protects the clocks. */
export const liveness = pgTable(
  "liveness",
  {
    id: boolean().primaryKey().default(true),
    /** When any server last reached the database. */
    seenAt: instant().notNull(),
    /** All the time so far in which nobody could play. */
    downtimeMs: bigint({ mode: "number" }).notNull().default(0),
    /** A move could not be stored, so the time until this counts as downtime. */
    stalledUntil: instant(),
  },
  (table) => [check("liveness_one_row", sql`${table.id}`)],
);

/** When each server process last reached the database. One that is still connected, but has fallen silent, is stalled. */
export const processes = pgTable("processes", {
  id: text().primaryKey(),
  seenAt: instant().notNull(),
  /** Postgres's own number for the connection that it last used. */
  backendPid: integer().notNull(),
});
