import { createReadStream } from "node:fs";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { readBackup } from "@/db/backup/read-backup";
import { restoreBackup } from "@/db/backup/restore-backup";
import { migrate, readMigrations } from "@/db/migrate";
import { rowsOf } from "@/db/rows";
import { blankDatabase, migrationsFolder } from "@/db/testing/test-database";

test("an upgrade unlists the matches of guests, of former guests and of unlisted tournaments, and no others", async () => {
  const db = await blankDatabase();
  const backup = await readBackup(createReadStream("releases/0.2.0/site.backup"));
  await restoreBackup(db, readMigrations(migrationsFolder).slice(0, 8), backup);
  const idsOf = async (query) => (await rowsOf(db, query)).map(({ id }) => id).sort();

  const [ofGuest, ofFormerGuest] = await idsOf(sql`select id from matches where origin = 'lobby'`);
  await db.execute(sql`with guest as (insert into users (kind, created_at) values ('guest', '2000-01-01') returning id)
    update seats set user_id = (select id from guest) where match_id = ${ofGuest} and seat = 0`);
  await db.execute(sql`update matches set ladder = null, created_at = '2000-01-01' where id = ${ofFormerGuest}`);
  await db.execute(sql`update tournaments set listed = false`);
  const ofTournament = await idsOf(sql`select id from matches where origin = 'tournament'`);
  const ofOtherGuests = await idsOf(sql`select match_id as id from seats join users on users.id = user_id
    where kind = 'guest' and match_id <> ${ofGuest}`);
  expect(ofTournament).not.toEqual([]);

  await migrate(db, migrationsFolder);
  const expected = [...new Set([ofGuest, ofFormerGuest, ...ofTournament, ...ofOtherGuests])].sort();
  expect(await idsOf(sql`select id from matches where is_unlisted`)).toEqual(expected);
  expect(await idsOf(sql`select distinct match_id as id from seats where is_unlisted`)).toEqual(expected);
});
