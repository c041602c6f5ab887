import { sql } from "drizzle-orm";
import { check, index, integer, jsonb, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { instant } from "./columns";

/** Background work that must outlast a crash. A row is deleted once its work is done. */
export const jobs = pgTable(
  "jobs",
  {
    kind: text().notNull(),
    /** What the work is about, such as a match's id. One kind has one job for each key. */
    key: text().notNull(),
    input: jsonb().notNull(),
    /** Of the jobs that are due, the highest goes first. */
    priority: integer().notNull(),
    dueAt: instant().notNull(),
    /** Raised when the job is scheduled again, so that a run which began earlier does not count as the new one. */
    revision: integer().notNull().default(0),
    /** The run that holds the job. If its process dies, the lease runs out and another takes over. */
    leaseId: text(),
    leasedUntil: instant(),
    tries: integer().notNull().default(0),
    /** In whatever unit suits the kind. */
    progress: integer().notNull().default(0),
  },
  (table) => [
    primaryKey({ name: "jobs_pkey", columns: [table.kind, table.key] }),
    index("jobs_due").on(table.dueAt),
    check("jobs_whole_lease", sql`(${table.leaseId} is null) = (${table.leasedUntil} is null)`),
  ],
);
