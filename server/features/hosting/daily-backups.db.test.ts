import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { listDailyBackups } from "@/db/embedded-folder";
import { matches } from "@/db/schema/matches";
import { temporaryFolder } from "@/db/testing/temporary-folder";
import { newWorld } from "@/server/testing/world";
import { keepDailyBackups } from "./daily-backups";

const minute = 60_000;

async function newSite() {
  const world = await newWorld();
  const data = temporaryFolder();
  const runtime = { ...world.runtime, folders: { data, package: "." } };
  /** Gives the number of backups once the chore has run. */
  async function runAfter(ms, { isBusy = false } = {}) {
    world.goDownFor(ms);
    if (isBusy) await world.db.update(matches).set({ turnStartedAt: runtime.now() });
    await keepDailyBackups(runtime);
    return listDailyBackups(data).length;
  }
  return { world, data, runAfter };
}

test("one backup is made each day, and the last seven are kept", async () => {
  const { world, data, runAfter } = await newSite();
  await world.newPlayer();
  for (let step = 0; step < 27; step += 1) await runAfter(step && 8 * 60 * minute);
  expect(readdirSync(join(data, "backups"))).toEqual(
    [3, 4, 5, 6, 7, 8, 9].map((day) => `flotilla-2030-01-0${day}.backup`),
  );
});

test("the backup waits after a start, and then until nobody is playing", async () => {
  const { world, runAfter } = await newSite();
  await world.newPlayer();
  expect(await runAfter(0)).toBe(0);
  const { id, players } = await world.newBattle();
  expect(await runAfter(minute, { isBusy: true })).toBe(0);
  await players[0].api.match.resign({ id });
  expect(await runAfter(minute)).toBe(1);
});

test("a site that is never quiet is backed up after two hours", async () => {
  const { world, runAfter } = await newSite();
  await world.newBattle();
  const counts = [];
  for (const ms of [0, 119 * minute, minute]) counts.push(await runAfter(ms, { isBusy: true }));
  expect(counts).toEqual([0, 0, 1]);
});
