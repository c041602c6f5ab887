import { sql } from "drizzle-orm";
import { check, index, pgTable, primaryKey, uuid } from "drizzle-orm/pg-core";
import { users } from "./users";

export const follows = pgTable(
  "follows",
  {
    userId: uuid()
      .notNull()
      .references(() => users.id),
    followedId: uuid()
      .notNull()
      .references(() => users.id),
  },
  (table) => [
    primaryKey({ name: "follows_pkey", columns: [table.userId, table.followedId] }),
    index("follows_followed").on(table.followedId),
    check("follows_another", sql`${table.userId} <> ${table.followedId}`),
  ],
);
