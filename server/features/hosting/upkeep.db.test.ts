import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { rowsOf } from "@/db/rows";
import { newWorld, playShots, sweep } from "@/server/testing/world";
import { keepDailyBackups, vacuum } from "./upkeep";

test("one backup is made each day, and the last seven are kept", async () => {
  const world = await newWorld();
  const data = mkdtempSync(join(tmpdir(), "flotilla-upkeep-"));
  onTestFinished(() => rmSync(data, { recursive: true }));
  const runtime = { ...world.runtime, folders: { data, package: "." } };
  await world.newPlayer();
  for (let halfDay = 0; halfDay < 18; halfDay += 1) {
    await keepDailyBackups(runtime);
    world.goDownFor(12 * 60 * 60_000);
  }
  expect(readdirSync(join(data, "backups"))).toEqual(
    [3, 4, 5, 6, 7, 8, 9].map((day) => `flotilla-2030-01-0${day}.backup`),
  );
});

test("vacuuming gives the planner its statistics", async () => {
  const world = await newWorld();
  await playShots(await world.newBattle(), sweep);
  await vacuum(world.runtime);
  expect(await rowsOf(world.db, sql`select reltuples::int as rows from pg_class where relname = 'matches'`)).toEqual([
    { rows: 1 },
  ]);
});
