import { index, pgTable, primaryKey, real, text } from "drizzle-orm/pg-core";
import type { HighlightKind } from "@/engine/review/highlights";
import { instant } from "./columns";
import { matches } from "./matches";

/** The recent matches that could be the week's best, each with a row for every kind that it stands for. */
export const highlights = pgTable(
  "highlights",
  {
    matchId: text()
      .notNull()
      .references(() => matches.id),
    kind: text().$type<HighlightKind>().notNull(),
    /** The lowest is the best. `engine/review/highlights.ts` says what it measures. */
    score: real().notNull(),
    endedAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ name: "highlights_pkey", columns: [table.matchId, table.kind] }),
    index("highlights_best").on(table.kind, table.score, table.endedAt),
    index("highlights_newest").on(table.kind, table.endedAt),
  ],
);
