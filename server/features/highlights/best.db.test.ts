import { expect, test } from "vitest";
import { highlights } from "@/db/schema/highlights";
import { dayMs } from "@/server/runtime/calendar";
import { scheduleJob } from "@/server/runtime/jobs";
import { inTransaction } from "@/server/runtime/transaction";
import { newMember, password } from "@/server/testing/sign-in";
import { newStaff } from "@/server/testing/staff";
import { newWorld, playShots, sweep } from "@/server/testing/world";
import { dropOldCandidates } from "./candidates";
import { enterPastJob } from "./enter-past";

async function bestOf(world) {
  await world.pass(1000);
  return Object.fromEntries((await world.visitor.replay.best()).map(({ kind, id, text }) => [kind, [id, text]]));
}

test("the shortest hunt and the upset are known at once, and the best aim once there is a review", async () => {
  const world = await newWorld();
  const [weak, strong] = [await world.newPlayer({ rating: 1400 }), await world.newPlayer({ rating: 1620 })];
  const upset = await world.sink(weak, strong, 4);
  const short = await world.sink(strong, weak, 1);
  await world.beat(weak, strong);
  expect(await bestOf(world)).toEqual({
    short: [short, "Sunk in 18 shots"],
    upset: [upset, "Beat a player rated 220 higher"],
  });

  await world.visitor.replay.review({ id: short });
  await world.finishJobs();
  const best = await bestOf(world);
  expect(best.aim).toEqual([short, expect.stringMatching(/^Aimed within [\d.]+ shots of the solver$/)]);

  await world.db.delete(highlights);
  await inTransaction(world.runtime, (tx) => scheduleJob(world.runtime, tx, enterPastJob, { key: "test", input: {} }));
  await world.finishJobs();
  expect(await bestOf(world)).toEqual(best);
});

test("an unlisted match is never the best, nor one with a banned or deleted player", async () => {
  const world = await newWorld();
  const { admin } = (await newStaff(world, "Head", "admin")).api;
  const [one, other, banned] = await Promise.all([1, 2, 3].map(() => world.newPlayer()));
  const leaver = await newMember(world, "Leaver");
  const unlisted = await world.newBattle([one, other]);
  await world.unlist(unlisted.id);
  await playShots(unlisted, sweep);
  await world.sink(one, banned, 1);
  await world.sink(leaver, one, 2);
  const fair = await world.sink(one, other, 3);
  await admin.ban({ username: banned.username, why: "A test" });
  await leaver.api.account.delete({ password });
  expect(new Set(Object.values(await bestOf(world)).map(([id]) => id))).toEqual(new Set([fair]));
});

test("a quiet week reaches further back, and a week with twenty matches does not", async () => {
  const world = await newWorld();
  const old = await world.sink(await world.newPlayer(), await world.newPlayer());
  await world.pass(30 * dayMs);
  const sinkOne = async () => world.sink(await world.newPlayer(), await world.newPlayer(), 1);
  const first = await sinkOne();
  for (let played = 1; played < 19; played += 1) await sinkOne();
  await dropOldCandidates(world.runtime);
  expect((await bestOf(world)).short[0]).toBe(old);
  await sinkOne();
  expect((await bestOf(world)).short[0]).toBe(first);
});
