// What the leaderboards keep beside the ratings. It is all worked out from the ranked matches that are listed.

import { index, integer, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import type { Ladder, Period, RecordKind } from "@/engine/ladder";
import { instant } from "./columns";
import { matches } from "./matches";
import { users } from "./users";

const ofPlayer = {
  userId: uuid()
    .notNull()
    .references(() => users.id),
  ladder: text().$type<Ladder>().notNull(),
};

/** A player has a row for each day, week and month in which they won. */
export const periodWins = pgTable(
  "period_wins",
  {
    ...ofPlayer,
    period: text().$type<Period>().notNull(),
    /** Counted from 1970, in the site's time zone. */
    firstDay: integer().notNull(),
    wins: integer().notNull(),
  },
  (table) => [
    primaryKey({ name: "period_wins_pkey", columns: [table.userId, table.ladder, table.period, table.firstDay] }),
    index("period_wins_board").on(table.ladder, table.period, table.firstDay, table.wins, table.userId),
  ],
);

export const ladderForms = pgTable(
  "ladder_forms",
  {
    ...ofPlayer,
    /** A W or an L for each of the last five results, newest first. */
    results: text().notNull(),
    /** Wins since the last loss. */
    run: integer().notNull(),
    /** Null while still placing. It says who had a rank at an earlier time. */
    placedAt: instant(),
  },
  (table) => [primaryKey({ name: "ladder_forms_pkey", columns: [table.userId, table.ladder] })],
);

/** Each player's own best of each kind. */
export const ladderRecords = pgTable(
  "ladder_records",
  {
    ...ofPlayer,
    kind: text().$type<RecordKind>().notNull(),
    /** Higher is better, so a hunt's length is negative. */
    merit: integer().notNull(),
    matchId: text()
      .notNull()
      .references(() => matches.id),
    setAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ name: "ladder_records_pkey", columns: [table.userId, table.ladder, table.kind] }),
    index("ladder_records_best").on(table.ladder, table.kind, table.merit.desc().nullsFirst(), table.setAt),
  ],
);
