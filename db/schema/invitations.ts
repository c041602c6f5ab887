import { sql } from "drizzle-orm";
import { boolean, check, index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import type { ClockName } from "@/engine/rules/clock";
import type { RuleSetName } from "@/engine/rules/rule-set";
import { instant } from "./columns";
import { matches } from "./matches";
import { users } from "./users";

/** An offer of a match: by link, by name, or of a rematch. */
export const invitations = pgTable(
  "invitations",
  {
    id: text().primaryKey(),
    fromId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    /** Null while anyone who has the link may accept. */
    toId: uuid().references(() => users.id, { onDelete: "cascade" }),
    rules: text().$type<RuleSetName>().notNull(),
    ranked: boolean().notNull(),
    clock: text().$type<ClockName>().notNull(),
    rematchOf: text().references(() => matches.id, { onDelete: "cascade" }),
    state: text({ enum: ["open", "accepted", "declined", "withdrawn"] }).notNull(),
    matchId: text().references(() => matches.id, { onDelete: "cascade" }),
    createdAt: instant().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [
    index("invitations_from").on(table.fromId, table.expiresAt),
    index("invitations_to").on(table.toId, table.expiresAt),
    check("invitations_state", sql`${table.state} in ('open', 'accepted', 'declined', 'withdrawn')`),
    check("invitations_accepted_has_match", sql`(${table.state} = 'accepted') = (${table.matchId} is not null)`),
    check("invitations_to_another", sql`${table.fromId} <> ${table.toId}`),
  ],
);
