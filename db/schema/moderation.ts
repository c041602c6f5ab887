import { sql } from "drizzle-orm";
import { boolean, index, integer, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "./columns";
import { matches } from "./matches";
import { users } from "./users";

export const reportKinds = ["name", "cheating", "stalling", "other"] as const;

export const reports = pgTable(
  "reports",
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    authorId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    /** Whom it is about. */
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    kind: text({ enum: reportKinds }).notNull(),
    text: text().notNull(),
    matchId: text().references(() => matches.id, { onDelete: "set null" }),
    /** Something of theirs that it is about. The feature that has such things names their kind. */
    thingKind: text(),
    thingId: text(),
    createdAt: instant().notNull(),
    closedAt: instant(),
  },
  (table) => [
    index("reports_open").on(table.userId, table.id).where(sql`${table.closedAt} is null`),
    index("reports_about").on(table.userId, table.id),
    index("reports_author").on(table.authorId),
  ],
);

/** The log. Undoing an action adds a row, and leaves the first as it was. */
export const staffActions = pgTable(
  "staff_actions",
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    /** Null for the command line, and for a ban that has run out. */
    byId: uuid().references(() => users.id),
    /** Whom it was done to. Null for the site's settings. */
    userId: uuid().references(() => users.id),
    /** What was changed, such as one user's name. Only the latest action on a subject can be undone. */
    subject: text().notNull(),
    /** The kind of action, and what it takes to undo it. */
    change: jsonb().notNull(),
    why: text(),
    isUndo: boolean().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index("staff_actions_user").on(table.userId, table.id),
    index("staff_actions_by").on(table.byId),
    index("staff_actions_subject").on(table.subject, table.id),
  ],
);
