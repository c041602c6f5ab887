import { sql } from "drizzle-orm";
import { boolean, check, integer, pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "./columns";

export const signUpModes = ["open", "code", "closed"] as const;

/** One row, from the first time that an admin changes a setting. */
export const siteSettings = pgTable(
  "site_settings",
  {
    id: boolean().primaryKey().default(true),
    /** Raised by each change. */
    version: integer().notNull(),
    name: text().notNull(),
    line: text().notNull(),
    notice: text(),
    noticeUntil: instant(),
    contact: text().notNull(),
    houseRules: text().notNull(),
    signUps: text({ enum: signUpModes }).notNull(),
    signUpCode: text().notNull(),
    guests: boolean().notNull(),
    chat: boolean().notNull(),
  },
  (table) => [
    check("site_settings_one_row", sql`${table.id}`),
    check("site_settings_sign_ups", sql`${table.signUps} in ('open', 'code', 'closed')`),
  ],
);
