import { json, pgTable, text } from "drizzle-orm/pg-core";
import type { BySeat } from "@/engine/rules/seat";
import type { PhaseTotals } from "@/engine/training/phases";
import { matches } from "./matches";

/** Worked out from a match's review when a profile first needs it, since a whole review is slow to read. */
export const phaseTotals = pgTable("phase_totals", {
  matchId: text()
    .primaryKey()
    .references(() => matches.id, { onDelete: "cascade" }),
  totals: json().$type<BySeat<PhaseTotals>>().notNull(),
});
