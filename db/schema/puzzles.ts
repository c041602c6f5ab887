import { boolean, index, integer, json, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import type { RankedRules } from "@/engine/ladder";
import type { Cell } from "@/engine/rules/cell";
import type { Report } from "@/engine/rules/shot";
import type { Theme } from "@/engine/training/themes";
import type { Chances } from "@/engine/training/why";
import { instant } from "./columns";
import { glicko } from "./ratings";
import { users } from "./users";

export const puzzles = pgTable(
  "puzzles",
  {
    /** A hash of the position, so that none is stored twice. */
    id: text().primaryKey(),
    rules: text().$type<RankedRules>().notNull(),
    theme: text().$type<Theme>().notNull(),
    shots: json().$type<readonly Report[]>().notNull(),
    best: text().array().$type<Cell[]>().notNull(),
    tempting: text().$type<Cell>().notNull(),
    chances: json().$type<Chances>().notNull(),
    ...glicko,
  },
  (table) => [index("puzzles_by_rating").on(table.rules, table.rating)],
);

/** A puzzle that a player has been given, or has answered. */
export const puzzleAttempts = pgTable(
  "puzzle_attempts",
  {
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    puzzleId: text()
      .notNull()
      .references(() => puzzles.id),
    givenAt: instant().notNull(),
    /** By the first answer. Null until then. */
    solved: boolean(),
  },
  (table) => [primaryKey({ name: "puzzle_attempts_pkey", columns: [table.userId, table.puzzleId] })],
);

export const puzzleRatings = pgTable("puzzle_ratings", {
  userId: uuid()
    .primaryKey()
    .references(() => users.id),
  ...glicko,
  answered: integer().notNull(),
  solved: integer().notNull(),
  answeredAt: instant().notNull(),
});
