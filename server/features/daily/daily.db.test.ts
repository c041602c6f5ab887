import { eq } from "drizzle-orm";
import { expect, test, vi } from "vitest";
import { dailyAttempts, dailyFleets } from "@/db/schema/daily";
import { reviewVersion } from "@/engine/review/review";
import { commitmentOf } from "@/engine/rules/seal";
import { waterOf } from "@/engine/testing/fixtures";
import { adoptGuest } from "@/server/features/accounts/adopt-guest";
import { clearUnusedGuests } from "@/server/features/accounts/clear-guests";
import { eraseUser } from "@/server/features/accounts/delete-account";
import { newWorld, reasonOf } from "@/server/testing/world";
import { remakeWhenIdle } from "./remake-reviews";
import { parTask } from "./tasks";
import { huntDaily } from "./testing/hunt";

const hourMs = 3_600_000;

/** The solver's own hunts have their test in the engine, and would take half a second for each day here. */
const par = vi.spyOn(parTask, "run").mockReturnValue([40, 41, 42, 43, 44, 45, 46, 48]);

test("the fleet is shown only to whoever has sunk it, and par is worked out once", async () => {
  const world = await newWorld();
  const [player, nearly] = [await world.newPlayer(), await world.newGuest()];
  par.mockClear();
  const { result, commitment, date } = await huntDaily(world, player, { misses: 3 });
  expect(result).toMatchObject({ shots: 20, par: 44, streak: 1 });
  expect(commitmentOf(result.fleet, result.salt)).toBe(commitment);

  const shown = JSON.stringify([await huntDaily(world, nearly, { spared: 1 }), await world.visitor.daily.get()]);
  for (const secret of [result.salt, JSON.stringify(result.fleet.at(-1))]) expect(shown).not.toContain(secret);
  for (const ask of ["scores", "review", "whatIf"])
    expect(await reasonOf(nearly.api.daily[ask]({ date, index: 0, cells: [] }))).toBe("wrong_phase");
  expect((await nearly.on(await world.newProcess()).daily.get()).done).toBe(false);
  await huntDaily(world, nearly);
  expect(par).toHaveBeenCalledTimes(1);
});

test("a shot can be sent again, and is refused as in a match", async () => {
  const world = await newWorld();
  const { api } = await world.newGuest();
  const fire = (cell, index, date = "2030-01-01") => api.daily.fire({ date, cell, index });
  expect(await fire(" a1", 0)).toEqual(await fire("A1", 0));
  const reasons = [];
  for (const shot of [
    ["A2", 0],
    ["A2", 2],
    ["A1", 1],
    ["K1", 1],
    ["A1", 0, "2030-01-02"],
    ["A1", 0, "2029-12-31"],
    ["A1", 0, "2030-02-30"],
  ])
    reasons.push(await reasonOf(fire(...shot)));
  expect(reasons).toEqual(["stale", "stale", "already_fired", "off_board", "not_found", "not_found", "bad_input"]);
  expect(await world.db.$count(dailyFleets)).toBe(1);
});

test("the day changes at the site's midnight, also when the clocks change, and the streak with it", async () => {
  const world = await newWorld();
  world.runtime.config.timeZone = "Europe/Berlin";
  const player = await world.newPlayer();
  world.goDownFor(Date.parse("2030-03-30T23:59:59.999+01:00") - world.runtime.now());
  expect(await huntDaily(world, player, { spared: 1 })).toMatchObject({ date: "2030-03-30", nextInMs: 1, streak: 0 });

  world.goDownFor(1);
  expect(await huntDaily(world, player)).toMatchObject({
    date: "2030-03-31",
    nextInMs: 23 * hourMs,
    streak: 1,
    unfinished: "2030-03-30",
  });
  expect(await huntDaily(world, player, { date: "2030-03-30" })).toMatchObject({
    isToday: false,
    streak: 2,
    unfinished: null,
  });

  world.goDownFor(23 * hourMs);
  expect(await player.api.daily.get()).toMatchObject({ date: "2030-04-01", shots: [], streak: 2 });
  world.goDownFor(24 * hourMs);
  expect(await huntDaily(world, player, { date: "2030-04-01" })).toMatchObject({ done: true, streak: 0 });
  expect((await player.api.daily.week({ date: "2030-04-05" })).map(({ shots }) => shots)).toEqual([17, 17, 17, 0]);
});

test("the day's scores count everyone, and name only members whom the viewer has played", async () => {
  const world = await newWorld();
  const [player, rival, stranger] = [await world.newPlayer(), await world.newPlayer(), await world.newPlayer()];
  await world.beat(player, rival);
  await huntDaily(world, rival, { misses: 12 });
  await huntDaily(world, stranger, { misses: 10 });
  await huntDaily(world, await world.newGuest(), { spared: 1 });
  const { date } = await huntDaily(world, player, { misses: 10 });
  expect(await player.api.daily.scores({ date })).toEqual({
    histogram: [
      { shots: 27, players: 2 },
      { shots: 29, players: 1 },
    ],
    rivals: [{ username: rival.username, shots: 29 }],
  });
});

test("a score that only foreknowledge explains is shown to its own player alone", async () => {
  const world = await newWorld();
  const [scout, lucky] = [await world.newPlayer(), await world.newPlayer()];
  await world.beat(scout, lucky);
  await huntDaily(world, scout, { misses: 3 });
  const { date } = await huntDaily(world, lucky, { misses: 4 });
  expect(await lucky.api.daily.scores({ date })).toEqual({ histogram: [{ shots: 21, players: 1 }], rivals: [] });
  expect((await scout.api.daily.scores({ date })).histogram.map(({ shots }) => shots)).toEqual([20, 21]);
});

test("a finished hunt is reviewed when its player asks", async () => {
  const world = await newWorld();
  const player = await world.newPlayer();
  const { date, shots } = await huntDaily(world, player);
  expect(await player.api.daily.review({ date })).toBeNull();
  await world.finishJobs();
  const review = await player.api.daily.review({ date });
  expect(review.shots.map(({ cell }) => cell)).toEqual(shots.map(({ cell }) => cell));
  const { par, aim, luck, left } = review.player;
  expect([par + aim - luck, left]).toEqual([expect.closeTo(shots.length, 9), 0]);
  expect(await player.api.daily.whatIf({ date, index: 3, cells: [] })).toMatchObject({ costs: review.shots[3].costs });
});

test("a review by an older method is made again when it is opened, and in idle time", async () => {
  const world = await newWorld();
  const [asker, ...others] = [await world.newPlayer(), await world.newPlayer(), await world.newPlayer()];
  const { date } = await huntDaily(world, asker);
  for (const other of others) await huntDaily(world, other);
  await world.db.update(dailyAttempts).set({ review: [] });
  const current = () => world.db.$count(dailyAttempts, eq(dailyAttempts.reviewVersion, reviewVersion));

  expect(await asker.api.daily.review({ date })).toBeNull();
  await world.finishJobs();
  expect((await asker.api.daily.review({ date })).player.par).toBe(43.9);
  world.runtime.config.reviewsWhenIdle = true;
  for (const count of [2, 3, 3]) {
    await remakeWhenIdle(world.runtime);
    await world.finishJobs();
    expect(await current()).toBe(count);
  }
});

test("a guest with a streak is kept, and brings it to an account, but no second attempt", async () => {
  const world = await newWorld();
  const [guest, member] = [await world.newGuest(), await world.newPlayer()];
  await huntDaily(world, guest);
  world.goDownFor(24 * hourMs);
  await huntDaily(world, guest);
  await huntDaily(world, member, { misses: 5 });
  const now = world.runtime.now();
  await clearUnusedGuests({ ...world.runtime, now: () => now + 30 * 24 * hourMs });
  await adoptGuest(world.runtime, { guestId: guest.id, memberId: member.id });
  expect((await member.api.daily.get()).result).toMatchObject({ shots: 22, streak: 2 });
  expect((await member.api.account.export()).dailyAttempts).toHaveLength(2);
  await eraseUser(world.runtime, member.id);
  expect(await world.db.$count(dailyAttempts)).toBe(0);
});

test.each([
  ["finished", 0, { done: true, streak: 1 }],
  ["unfinished", 1, { done: false, streak: 0 }],
])("a guest's %s hunt goes on from the shots that the account had fired", async (_, spared, expected) => {
  const world = await newWorld();
  const [guest, member] = [await world.newGuest(), await world.newPlayer()];
  const { shots, date } = await huntDaily(world, guest, { misses: 2, spared });
  const fired = shots.map(({ cell }) => cell);
  const { result } = await huntDaily(world, await world.newGuest());
  const water = waterOf(result.fleet).at(-1);
  for (const [index, cell] of [water, fired[5]].entries()) await member.api.daily.fire({ date, cell, index });
  await adoptGuest(world.runtime, { guestId: guest.id, memberId: member.id });
  const merged = await member.api.daily.get();
  expect(merged).toMatchObject(expected);
  expect(merged.shots.map(({ cell }) => cell)).toEqual([water, fired[5], ...fired.toSpliced(5, 1)]);
});
