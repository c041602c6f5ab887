import { index, integer, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "./columns";
import { users } from "./users";
/** Who a user is at GitHub or Google. No e-mail address is kept, so none can link two accounts. */
export const identities = pgTable(
  "identities",
  {
    provider: text().notNull(),
    subject: text().notNull(),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
  },
  (table) => [
    primaryKey({ name: "identities_pkey", columns: [table.provider, table.subject] }),
    index("identities_user").on(table.userId),
  ],
);

/** A code that staff have given out. Using it raises the user's session version, and so it works once. */
export const recoveryLinks = pgTable("recovery_links", {
  userId: uuid()
    .primaryKey()
    .references(() => users.id, { onDelete: "cascade" }),
  codeHash: text().notNull(),
  sessionVersion: integer().notNull(),
  expiresAt: instant().notNull(),
});

/** A password that the host has replaced. Whoever types it is told so, for as long as the user has this session version. */
export const passwordResets = pgTable("password_resets", {
  userId: uuid()
    .primaryKey()
    .references(() => users.id, { onDelete: "cascade" }),
  formerHash: text(),
  sessionVersion: integer().notNull(),
  why: text(),
});
