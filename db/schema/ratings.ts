import { type SQL, sql } from "drizzle-orm";
import { boolean, check, doublePrecision, index, integer, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import type { Ladder } from "@/engine/ladder";
import { instant } from "./columns";
import { matches } from "./matches";
import { users } from "./users";

/** The columns of a Glicko-2 rating. */
export const glicko = {
  rating: doublePrecision().notNull(),
  deviation: doublePrecision().notNull(),
  volatility: doublePrecision().notNull(),
};

/** Where a user stands on a ladder. A user has a row only for the ladders that they have played. */
export const ratings = pgTable(
  "ratings",
  {
    userId: uuid()
      .notNull()
      .references(() => users.id),
    ladder: text().$type<Ladder>().notNull(),
    ...glicko,
    /** Halves round up, as in JavaScript; Postgres's own `round` sends them to the even side. */
    shown: integer()
      .notNull()
      .generatedAlwaysAs((): SQL => sql`floor(rating + 0.5)`),
    games: integer().notNull(),
    wins: integer().notNull(),
    /** Only as many different opponents as placing asks for. */
    opponents: uuid().array().notNull(),
    placed: boolean().notNull(),
    /** While the user is banned, or taken off the ladders. */
    hidden: boolean().notNull().default(false),
    playedAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ name: "ratings_pkey", columns: [table.userId, table.ladder] }),
    index("ratings_board").on(table.ladder, table.placed, table.shown, table.userId),
    index("ratings_hidden").on(table.ladder, table.userId).where(sql`${table.hidden}`),
    check("ratings_record", sql`${table.games} > 0 and ${table.wins} between 0 and ${table.games}`),
    check("ratings_uncertain", sql`${table.deviation} > 0 and ${table.volatility} > 0`),
  ],
);

/** A user's values after each ranked match. The key keeps a match from being rated twice. */
export const ratingHistory = pgTable(
  "rating_history",
  {
    matchId: text()
      .notNull()
      .references(() => matches.id),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    ladder: text().$type<Ladder>().notNull(),
    ...glicko,
    playedAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ name: "rating_history_pkey", columns: [table.matchId, table.userId] }),
    index("rating_history_by_user").on(table.userId, table.ladder, table.playedAt),
  ],
);
