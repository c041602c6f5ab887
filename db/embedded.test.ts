import fs, { chownSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { prepare } from "@/scripts/prepare.js";
import { openEmbedded, openEmbeddedCopy } from "./embedded";
import { explainFailure, fatalErrorIn } from "./embedded-faults";
import { createCluster } from "./embedded-folder";
import { rowsOf } from "./rows";
import { temporaryFolder } from "./testing/temporary-folder";

beforeAll(() => prepare(["database"]));

function describeFiles(folder) {
  return readdirSync(folder, { recursive: true }).map((name) => {
    const { uid, size, mtimeMs } = statSync(join(folder, name));
    return { name, uid, size, mtimeMs };
  });
}

test.each([
  ["global/pg_control", "cut short", /is damaged \(.*control/],
  ["PG_VERSION", "12\n", /was made by another version of Postgres/],
  ["PG_VERSION", null, /is damaged \(its file PG_VERSION is missing\)/],
])("a folder with a bad %s is refused with the command that restores its latest backup", async (file, text, cause) => {
  const data = temporaryFolder();
  await createCluster(data);
  mkdirSync(join(data, "backups"));
  for (const day of ["09", "10"]) writeFileSync(join(data, "backups", `flotilla-2030-01-${day}.backup`), "");
  if (text) writeFileSync(join(data, "database", file), text);
  else rmSync(join(data, "database", file));

  const { message } = await openEmbedded(data).catch((error) => error);
  expect(message).toMatch(cause);
  expect(message).toContain(
    `flotilla restore "${join(data, "backups", "flotilla-2030-01-10.backup")}" --data "${data}"`,
  );
});

test("a full disk is not taken for damage, nor a player's text for a fatal error", () => {
  const data = temporaryFolder();
  const prefix = "2030-01-01 00:00:00.000 UTC [42]";
  const cause = fatalErrorIn(`${prefix} PANIC:  could not write to file "pg_wal/xlogtemp.42": No space left on device`);
  expect(explainFailure(data, cause).message).toMatch(`The disk that holds ${data} is full.`);
  expect(fatalErrorIn(`${prefix} ERROR:  invalid input: "${prefix} PANIC:  no"`)).toBeUndefined();
  expect(fatalErrorIn(`\t${prefix} PANIC:  no`)).toBeUndefined();
});

test("a copy is read without touching the site, and only while nothing else has it", async () => {
  const data = temporaryFolder();
  const site = await openEmbedded(data);
  await site.db.execute(sql`create table ships as select 'carrier' as name`);
  await expect(openEmbeddedCopy(data, temporaryFolder())).rejects.toThrow(/in use by another Flotilla/);
  await site.close();

  const before = describeFiles(data);
  const copy = await openEmbeddedCopy(data, temporaryFolder());
  expect(await rowsOf(copy.db, sql`select name from ships`)).toEqual([{ name: "carrier" }]);
  await copy.close();
  expect(describeFiles(data)).toEqual(before);
});

test.runIf(process.getuid?.() === 0)("root leaves another user's data folder in that user's hands", async () => {
  const data = temporaryFolder();
  chownSync(data, 4321, 4321);
  await (await openEmbedded(data)).close();
  expect(new Set(describeFiles(data).map(({ uid }) => uid))).toEqual(new Set([4321]));
});

test("a new database, each commit and each checkpoint are flushed to the disk before they are answered", async () => {
  const data = temporaryFolder();
  const flushed = [];
  const flush = fs.fsyncSync;
  const spy = vi.spyOn(fs, "fsyncSync").mockImplementation((descriptor) => {
    flush(descriptor);
    flushed.push(fs.fstatSync(descriptor).ino);
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  function flushesOf(...path) {
    const { ino } = statSync(join(data, ...path));
    return flushed.filter((file) => file === ino).length;
  }

  const { db, close } = await openEmbedded(data);
  onTestFinished(close);
  expect([flushesOf(), flushesOf("database", "PG_VERSION")]).toEqual([1, 1]);

  await db.execute(sql`create table shots (cell integer)`);
  const [{ log, table }] = await rowsOf(
    db,
    sql`select pg_walfile_name(pg_current_wal_lsn()) as log, pg_relation_filepath('shots') as table`,
  );
  flushed.length = 0;
  for (let cell = 1; cell <= 20; cell += 1) {
    await db.execute(sql`insert into shots values (${cell})`);
    expect(flushesOf("database", "pg_wal", log)).toBe(cell);
  }
  await db.execute(sql`checkpoint`);
  expect([flushesOf("database", table), flushesOf("database", "global", "pg_control")]).toEqual([1, 1]);
});
