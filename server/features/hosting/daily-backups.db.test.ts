import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { listDailyBackups } from "@/db/embedded-folder";
import { matches } from "@/db/schema/matches";
import { temporaryFolder } from "@/db/testing/temporary-folder";
import { newWorld } from "@/server/testing/world";
import { startDailyBackups } from "./daily-backups";

const minute = 60_000;

/** Each process has a data folder of its own. */
async function newSite({ processes = 1 } = {}) {
  const world = await newWorld();
  const all = [world.runtime];
  while (all.length < processes) all.push(await world.newProcess());
  for (const process of all) process.folders.data = temporaryFolder();
  /** Gives the number of backups once the jobs that are due have run. */
  async function runAfter(ms, { isBusy = false } = {}) {
    world.goDownFor(ms);
    await Promise.all(all.map(startDailyBackups));
    if (isBusy) await world.db.update(matches).set({ turnStartedAt: world.runtime.now() });
    await world.tickJobs();
    await world.finishJobs();
    return all.flatMap(({ folders }) => listDailyBackups(folders.data)).length;
  }
  return { world, data: world.runtime.folders.data, runAfter };
}

test("one backup is made each day, and the last seven are kept", async () => {
  const { world, data, runAfter } = await newSite();
  await world.newPlayer();
  for (let step = 0; step < 27; step += 1) await runAfter(step ? 8 * 60 * minute : minute);
  expect(readdirSync(join(data, "backups"))).toEqual(
    [3, 4, 5, 6, 7, 8, 9].map((day) => `flotilla-2030-01-0${day}.backup`),
  );
});

test("on Postgres, one of the processes makes each day's backup, and does not wait for play to stop", async () => {
  const { world, runAfter } = await newSite({ processes: 3 });
  world.runtime.config.databaseUrl = "postgres://flotilla@localhost/flotilla";
  await world.newBattle();
  const counts = [];
  for (const ms of [minute, minute, 24 * 60 * minute, minute]) counts.push(await runAfter(ms, { isBusy: true }));
  expect(counts).toEqual([1, 1, 2, 2]);
});

test("on the embedded database, the backup waits after a start, and then until nobody is playing", async () => {
  const { world, runAfter } = await newSite();
  await world.newPlayer();
  expect(await runAfter(minute)).toBe(0);
  const { id, players } = await world.newBattle();
  expect(await runAfter(minute, { isBusy: true })).toBe(0);
  await players[0].api.match.resign({ id });
  expect(await runAfter(minute)).toBe(1);
});

test("a site that is never quiet is backed up after two hours", async () => {
  const { world, runAfter } = await newSite();
  await world.newBattle();
  const counts = [];
  for (const ms of [minute, 119 * minute, minute]) counts.push(await runAfter(ms, { isBusy: true }));
  expect(counts).toEqual([0, 0, 1]);
});

test("none is made while they are turned off, even one that was scheduled before", async () => {
  const { world, runAfter } = await newSite();
  world.runtime.config.databaseUrl = "postgres://flotilla@localhost/flotilla";
  await world.newPlayer();
  const counts = [];
  for (const makesDailyBackups of [false, true, false, false, true]) {
    Object.assign(world.runtime.config, { makesDailyBackups });
    counts.push(await runAfter(24 * 60 * minute));
  }
  expect(counts).toEqual([0, 1, 1, 1, 2]);
});
