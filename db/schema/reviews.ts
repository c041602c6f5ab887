import { integer, json, pgTable, text } from "drizzle-orm/pg-core";
import type { Review } from "@/engine/review/review";
import { instant } from "./columns";
import { matches } from "./matches";

/** A row with no review yet is one process's claim to be making it, which holds until `claimedUntil`. */
export const reviews = pgTable("reviews", {
  matchId: text()
    .primaryKey()
    .references(() => matches.id, { onDelete: "cascade" }),
  /** Of the method. */
  version: integer().notNull(),
  review: json().$type<Review>(),
  shotsJudged: integer().notNull(),
  claimedUntil: instant().notNull(),
});
