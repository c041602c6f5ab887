import { createReadStream } from "node:fs";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { readBackup } from "@/db/backup/read-backup";
import { restoreBackup } from "@/db/backup/restore-backup";
import { migrate, readMigrations } from "@/db/migrate";
import { rowsOf } from "@/db/rows";
import { blankDatabase, migrationsFolder } from "@/db/testing/test-database";

test("a report about a tournament still names it after an upgrade, and no other report does", async () => {
  const db = await blankDatabase();
  const backup = await readBackup(createReadStream("releases/0.2.0/site.backup"));
  await restoreBackup(db, readMigrations(migrationsFolder).slice(0, 8), backup);
  const [{ id }] = await rowsOf(db, sql`select id from tournaments limit 1`);
  await db.execute(sql`insert into reports (author_id, user_id, kind, text, tournament_id, created_at)
    select author_id, user_id, 'name', 'Its name', ${id}, created_at from reports limit 1`);

  await migrate(db, migrationsFolder);
  expect(await rowsOf(db, sql`select text, thing_kind, thing_id from reports order by id`)).toEqual([
    { text: "A report that is still open", thing_kind: null, thing_id: null },
    { text: "Its name", thing_kind: "tournament", thing_id: id },
  ]);
});
