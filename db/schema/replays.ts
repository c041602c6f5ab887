import { pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { matches } from "./matches";
import { users } from "./users";

export const bookmarks = pgTable(
  "bookmarks",
  {
    userId: uuid()
      .notNull()
      .references(() => users.id),
    matchId: text()
      .notNull()
      .references(() => matches.id),
  },
  (table) => [primaryKey({ name: "bookmarks_pkey", columns: [table.userId, table.matchId] })],
);
