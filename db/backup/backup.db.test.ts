import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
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
import { codeOf } from "../connection";
import { applyMigrations, migrate, readMigrations } from "../migrate";
import { rowsOf } from "../rows";
import { matches } from "../schema/matches";
import { blankDatabase, migrationsFolder } from "../testing/test-database";
import { readBackup } from "./read-backup";
import { restoreBackup } from "./restore-backup";
import { listForeignKeys, listTables } from "./tables";
import { writeBackup } from "./write-backup";

const today = readMigrations(migrationsFolder);
const later = [
  ...today,
  { name: "9999_later", folderMillis: 9e12, hash: "", sql: ["alter table users rename column username to handle"] },
];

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
    gzipSync(text.replace('["table","users"]', '["table","strangers"]')),
    gzipSync(text.replace(/"user_id":"[\w-]+"/, `"user_id":"${randomUUID()}"`)),
    gzipSync(text.replace('"phase":"battle"', '"phase":"brunch"')),
  ]) {
    await expect(restore(db, damaged)).rejects.toThrow(/damaged/);
    expect(await listTables(db)).toEqual([]);
  }
});

const tangled = [
  ...today,
  {
    name: "9999_tangled",
    folderMillis: 9e12,
    hash: "",
    sql: [
      "create type mood as enum ('calm', 'stormy')",
      "create sequence tickets start 9007199254740993",
      "create sequence unused",
      `create table clubs (id int generated always as identity primary key, captain int not null, mood mood,
        stored text, twice int generated always as (id * 2) stored)`,
      `create table sailors (id serial primary key, club int not null references clubs on delete cascade,
        mentor int references sailors, ticket bigint default nextval('tickets'))`,
      "alter table clubs add foreign key (captain) references sailors",
      "create view captains as select captain from clubs",
      "create table flags (name text primary key)",
      "insert into flags values ('kept'), ('deleted')",
    ],
  },
];

test("cycles of foreign keys, self references, sequences and identity columns are restored", async () => {
  const [source, db] = [await blankDatabase(), await blankDatabase()];
  for (const each of [source, db]) await applyMigrations(each, tangled);
  // Each sailor's mentor comes later in the file, and the newest club is gone, so its id is in no row.
  await source.execute(sql`with founded as (insert into clubs (captain, mood) values (1, 'calm'), (2, 'stormy'), (3, null))
    insert into sailors (club, mentor) select 1, (number + 599) % 1200 + 1 from generate_series(1, 1200) number`);
  await source.execute(sql`delete from clubs where id = 3`);
  await source.execute(sql`delete from flags where name = 'deleted'`);
  const bytes = await backUp(source, tangled);

  await restore(db, bytes, tangled);
  expect(rowsIn(await backUp(db, tangled))).toEqual(rowsIn(bytes));
  expect(new Set(await listForeignKeys(db))).toEqual(new Set(await listForeignKeys(source)));
  expect(await rowsOf(db, sql`insert into clubs (captain) values (1) returning id, twice`)).toEqual([
    { id: 4, twice: 8 },
  ]);
  expect(
    await rowsOf(db, sql`insert into sailors (club) values (4) returning id, ticket::text, nextval('unused')::int`),
  ).toEqual([{ id: 1201, ticket: "9007199254742193", nextval: 1 }]);
});

test("a fault of the database or of the reading is not blamed on the file", async () => {
  const bytes = await playedBackup();
  const full = today.map((migration) => ({ ...migration }));
  full.at(-1).sql = [
    ...today.at(-1).sql,
    "create function refuse() returns trigger language plpgsql as $$ begin raise disk_full; end $$",
    "create trigger refuse before insert on users execute function refuse()",
  ];
  expect(await restore(await blankDatabase(), bytes, full).catch(codeOf)).toBe("53100");
  const unreadable = new Readable({ read: () => unreadable.destroy(new Error("The cable fell out")) });
  await expect(readBackup(unreadable)).rejects.toThrow(/^The cable fell out$/);
});

test("matches in every phase, in a backup from the first migration, still open", async () => {
  const db = await blankDatabase();
  await restore(db, readFileSync("db/testing/every-phase.backup"));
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
