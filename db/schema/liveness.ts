import { sql } from "drizzle-orm";
import { bigint, boolean, check, pgTable } from "drizzle-orm/pg-core";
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
