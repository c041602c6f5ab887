import { sql } from "drizzle-orm";
import { check, index, integer, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "./columns";
import { users } from "./users";
/** Every name ever given out, in lower case. It outlives the account, so that nobody inherits a reputation. */
export const claimedNames = pgTable(
  "claimed_names",
  {
    name: text().primaryKey(),
    /** Who has it, or had it before a rename. Null once the account is deleted. */
    userId: uuid().references(() => users.id, { onDelete: "set null" }),
  },
  (table) => [
    index("claimed_names_user").on(table.userId),
    check("claimed_names_lower_case", sql`${table.name} = lower(${table.name})`),
  ],
);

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
