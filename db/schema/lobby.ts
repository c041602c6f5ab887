import { sql } from "drizzle-orm";
import { check, index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import type { RuleSetName } from "@/engine/rules/rule-set";
import { users } from "./accounts";
import { instant } from "./columns";

/** The key allows a user one search. */
export const searches = pgTable(
  "searches",
  {
    userId: uuid()
      .primaryKey()
      .references(() => users.id, { onDelete: "cascade" }),
    rules: text().array().$type<RuleSetName[]>().notNull(),
    /** The last opponent of someone who asked for a new one. */
    avoidUserId: uuid().references(() => users.id, { onDelete: "set null" }),
    joinedAt: instant().notNull(),
    seenAt: instant().notNull(),
  },
  (table) => [check("searches_some_rules", sql`cardinality(${table.rules}) > 0`)],
);

/** When each user last had the site open. Kept apart from `users` because it is written every few seconds. */
export const presence = pgTable(
  "presence",
  {
    userId: uuid()
      .primaryKey()
      .references(() => users.id, { onDelete: "cascade" }),
    seenAt: instant().notNull(),
  },
  (table) => [index("presence_seen").on(table.seenAt)],
);
