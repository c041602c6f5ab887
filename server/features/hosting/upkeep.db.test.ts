import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { rowsOf } from "@/db/rows";
import { newWorld, playShots, sweep } from "@/server/testing/world";
import { vacuum, warnOfLowSpace } from "./upkeep";

test("vacuuming gives the planner its statistics", async () => {
  const world = await newWorld();
  await playShots(await world.newBattle(), sweep);
  await vacuum(world.runtime);
  expect(await rowsOf(world.db, sql`select reltuples::int as rows from pg_class where relname = 'matches'`)).toEqual([
    { rows: 1 },
  ]);
});

test("the host is warned as the disk fills, and afresh once it has been cleared", async () => {
  const warnedAt = [];
  const runtime = { folders: { data: "." }, log: { warn: ({ freeMb }) => warnedAt.push(freeMb) } };
  for (const freeMb of [900, 500, 400, 240, 200, 0, 0, 900, 500]) await warnOfLowSpace(runtime, freeMb * 2 ** 20);
  expect(warnedAt).toEqual([500, 240, 0, 500]);
});
