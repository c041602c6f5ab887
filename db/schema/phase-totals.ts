import { json, pgTable, smallint, text } from "drizzle-orm/pg-core";
import type { BySeat } from "@/engine/rules/seat";
import type { HuntAim, PhaseTotals } from "@/engine/training/phases";
import { matches } from "./matches";

/** What profiles need of a match's review, since a whole one is slow to read. It is stored with the review. */
export const phaseTotals = pgTable("phase_totals", {
  matchId: text()
    .primaryKey()
    .references(() => matches.id, { onDelete: "cascade" }),
  totals: json().$type<BySeat<PhaseTotals>>().notNull(),
  /** Of the review's method, or 0 if that was not noted. */
  version: smallint().notNull().default(0),
  /** Null at version 0. */
  aims: json().$type<BySeat<HuntAim>>(),
});
