import { sql } from "drizzle-orm";
import { boolean, check, index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import type { RuleSetName } from "@/engine/rules/rule-set";
import { instant } from "./columns";
import { matches } from "./matches";
import { users } from "./users";

/** A fleet that its owner has placed for someone else to hunt. Taking it starts an anytime match. */
export const waitingFleets = pgTable(
  "waiting_fleets",
  {
    id: text().primaryKey(),
    ownerId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    audience: text({ enum: ["pool", "link", "player"] }).notNull(),
    /** Whom it is for, or who has taken it. */
    toId: uuid().references(() => users.id, { onDelete: "cascade" }),
    rules: text().$type<RuleSetName>().notNull(),
    ranked: boolean().notNull(),
    /** As secret as a match's fleets. */
    placements: text().notNull(),
    rematchOf: text().references(() => matches.id, { onDelete: "cascade" }),
    state: text({ enum: ["waiting", "taken", "withdrawn", "declined"] }).notNull(),
    matchId: text().references(() => matches.id, { onDelete: "cascade" }),
    createdAt: instant().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [
    index("waiting_fleets_owner").on(table.ownerId, table.expiresAt),
    index("waiting_fleets_to").on(table.toId, table.expiresAt),
    index("waiting_fleets_pool").on(table.rules).where(sql`${table.audience} = 'pool' and ${table.state} = 'waiting'`),
    check("waiting_fleets_audience", sql`${table.audience} in ('pool', 'link', 'player')`),
    check("waiting_fleets_state", sql`${table.state} in ('waiting', 'taken', 'withdrawn', 'declined')`),
    check("waiting_fleets_taken_has_match", sql`(${table.state} = 'taken') = (${table.matchId} is not null)`),
    check("waiting_fleets_pool_is_ranked", sql`${table.audience} <> 'pool' or ${table.ranked}`),
    check("waiting_fleets_to_another", sql`${table.ownerId} <> ${table.toId}`),
  ],
);
