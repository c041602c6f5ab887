import { integer, json, pgTable, text } from "drizzle-orm/pg-core";
import type { Review } from "@/engine/review/review";
import { matches } from "./matches";

export const reviews = pgTable("reviews", {
  matchId: text()
    .primaryKey()
    .references(() => matches.id, { onDelete: "cascade" }),
  /** Of the method. */
  version: integer().notNull(),
  review: json().$type<Review>().notNull(),
});
