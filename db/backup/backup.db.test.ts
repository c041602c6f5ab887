import { readdirSync, readFileSync } from "node:fs";
import { PassThrough, Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { gunzipSync, gzipSync } from "node:zlib";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { makeRecord } from "@/engine/record/make-record";
import { parseRecord } from "@/engine/record/parse-game";
import { readMatches } from "@/server/core/matches/read-matches";
import { gameOf } from "@/server/features/replays/export-records";
import { newWorld, playShots, sweep } from "@/server/testing/world";
import { applyMigrations, migrate, readMigrations } from "../migrate";
import { rowsOf } from "../rows";
import { matches } from "../schema/matches";
import { blankDatabase, migrationsFolder } from "../testing/test-database";
import { readBackup } from "./read-backup";
import { restoreBackup } from "./restore-backup";
import { listTables } from "./tables";
import { writeBackup } from "./write-backup";

const today = readMigrations(migrationsFolder);
const later = [
  ...today,
  { name: "9999_later", folderMillis: 9e12, hash: "", sql: ["alter table users rename column username to handle"] },
];
const fixtures = "db/testing/backups";

async function backUp(db, migrations = today) {
  const stream = new PassThrough();
  return (await Promise.all([buffer(stream), writeBackup(db, migrations, stream)]))[0];
}

const restore = async (db, bytes, migrations = today) =>
  restoreBackup(db, migrations, await readBackup(Readable.from([bytes])));
const rowsIn = (bytes) => String(gunzipSync(bytes)).split("\n").slice(1).sort();

async function playedBackup() {
  const world = await newWorld();
  await playShots(await world.newBattle(), sweep);
  await playShots(await world.newBattle(), sweep.slice(0, 5));
  await world.db.execute(sql`insert into claimed_names select 'name' || number from generate_series(1, 1200) number`);
  return backUp(world.db);
}

test("a restored database holds every row as it was, also where a server had only started", async () => {
  const bytes = await playedBackup();
  const db = await blankDatabase();
  await migrate(db, migrationsFolder);
  await db.execute(sql`insert into liveness values (true, now())`);
  await restore(db, bytes);
  expect(rowsIn(await backUp(db))).toEqual(rowsIn(bytes));
  await expect(restore(db, bytes)).rejects.toThrow(/already has data/);
  expect(rowsIn(await backUp(db))).toEqual(rowsIn(bytes));
});

test("a later release restores a backup and migrates it, and an earlier one refuses both it and the database", async () => {
  const db = await blankDatabase();
  await applyMigrations(db, later);
  await restore(db, await playedBackup(), later);
  expect(await rowsOf(db, sql`select handle from users`)).toHaveLength(4);
  await expect(migrate(db, migrationsFolder)).rejects.toThrow(/newer Flotilla/);
  await expect(restore(db, await backUp(db, later))).rejects.toThrow(/made by a newer Flotilla/);
});

test("a damaged file is refused, and leaves the database as it was", async () => {
  const bytes = await playedBackup();
  const text = String(gunzipSync(bytes));
  const flipped = (at) => bytes.map((byte, index) => (index === at ? byte ^ 1 : byte));
  const db = await blankDatabase();
  for (const damaged of [
    Buffer.alloc(0),
    Buffer.from("Dear Ingrid"),
    bytes.subarray(0, bytes.length / 2),
    bytes.subarray(0, -1),
    flipped(bytes.length >> 1),
    flipped(bytes.length - 6),
    gzipSync(text.replace(/\["end".*\n/, "")),
    gzipSync(text.replace(/\{"name":"name7".*\n/, "")),
    gzipSync(text.replace('"phase":"battle"', '"phase":"brunch"')),
  ]) {
    await expect(restore(db, damaged)).rejects.toThrow(/damaged/);
    expect(await listTables(db)).toEqual([]);
  }
});

test("the latest migration has a fixture", () => {
  expect(readdirSync(fixtures)).toContain(`${today.at(-1).name}.backup`);
});

test.each(readdirSync(fixtures))("every match in %s still opens", async (file) => {
  const db = await blankDatabase();
  await restore(db, readFileSync(`${fixtures}/${file}`));
  const ids = (await db.select().from(matches)).map(({ id }) => id);
  const stored = await readMatches(db, ids);
  expect(stored).toHaveLength(ids.length);
  expect(new Set(stored.map(({ match }) => match.phase))).toEqual(
    new Set(["placing", "battle", "finished", "aborted"]),
  );
  for (const game of stored.filter(({ match }) => match.phase === "finished").map(gameOf)) {
    expect(parseRecord(makeRecord(game))).toEqual({ ok: true, value: game });
  }
});
