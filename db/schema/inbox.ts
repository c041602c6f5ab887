import { boolean, index, jsonb, pgTable, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { instant } from "./columns";
import { users } from "./users";

/** What a user has been told. The sentence is made when it is read, from `kind` and `params`. */
export const notices = pgTable(
  "notices",
  {
    id: text().primaryKey(),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    /** A newer notice on the same topic replaces the older. */
    topic: text().notNull(),
    kind: text().notNull(),
    params: jsonb().notNull(),
    /** The other player whom the sentence names. A name is not copied here, so that it follows a rename or a deletion. */
    aboutId: uuid().references(() => users.id, { onDelete: "cascade" }),
    /** The page that it leads to. */
    path: text().notNull(),
    isRead: boolean().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [uniqueIndex("notices_topic").on(table.userId, table.topic), index("notices_about").on(table.aboutId)],
);
