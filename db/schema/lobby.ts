import { sql } from "drizzle-orm";
import { check, pgTable, text, uuid } from "drizzle-orm/pg-core";
import type { RankedRules } from "@/engine/ladder";
import { instant } from "./columns";
import { users } from "./users";

/** The key allows a user one search. */
export const searches = pgTable(
  "searches",
  {
    userId: uuid()
      .primaryKey()
      .references(() => users.id, { onDelete: "cascade" }),
    rules: text().array().$type<RankedRules[]>().notNull(),
    /** The last opponent of someone who asked for a new one. */
    avoidUserId: uuid().references(() => users.id, { onDelete: "set null" }),
    joinedAt: instant().notNull(),
    seenAt: instant().notNull(),
  },
  (table) => [check("searches_some_rules", sql`cardinality(${table.rules}) > 0`)],
);
