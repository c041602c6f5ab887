import { sql } from "drizzle-orm";
import { boolean, check, index, integer, json, pgTable, primaryKey, smallint, text, uuid } from "drizzle-orm/pg-core";
import type { HuntReview } from "@/engine/review/review";
import { users } from "./users";

/** Made when its day is first asked for. */
export const dailyFleets = pgTable("daily_fleets", {
  /** Counted from 1970, in the site's time zone. */
  day: integer().primaryKey(),
  /** As secret as a match's fleets, from all who have not sunk it. */
  placements: text().notNull(),
  salt: text().notNull(),
  /** The solver's shots in each of its hunts. Null until someone has finished. */
  parHunts: smallint().array(),
});

export const dailyAttempts = pgTable(
  "daily_attempts",
  {
    userId: uuid()
      .notNull()
      .references(() => users.id),
    day: integer()
      .notNull()
      .references(() => dailyFleets.day),
    /** The cells fired at, each as its index on the board. */
    shots: smallint().array().notNull(),
    /** Its first shot was fired on its day, so it counts for the streak once it is done. */
    isOnTime: boolean().notNull(),
    isDone: boolean().notNull(),
    review: json().$type<HuntReview>(),
    /** Of the review's method, or 0 if that was not noted. A review by an older one may have another shape. */
    reviewVersion: smallint().notNull().default(0),
  },
  (table) => [
    primaryKey({ name: "daily_attempts_pkey", columns: [table.userId, table.day] }),
    index("daily_attempts_done").on(table.day).where(sql`${table.isDone}`),
    check("daily_attempts_reviewed_when_done", sql`${table.review} is null or ${table.isDone}`),
  ],
);
