import { expect, test } from "vitest";
import { matches } from "@/db/schema/matches";
import { newWorld, reasonOf } from "@/server/testing/world";
import { endOverdueMatches } from "./end-overdue";

async function msLeft(world, { id }) {
  const { clock, now } = await world.visitor.match.get({ id });
  return Date.parse(clock.deadline) - Date.parse(now);
}

test("with nobody connected, late placing aborts and an empty reserve loses", async () => {
  const world = await newWorld();
  await world.newBattle();
  await world.newMatch();
  const phases = async () => (await world.db.select().from(matches)).map(({ phase }) => phase).sort();
  await world.pass(79_999);
  expect(await phases()).toEqual(["battle", "placing"]);
  await world.pass(10_001);
  expect(await phases()).toEqual(["aborted", "finished"]);
});

test("a shot after the deadline is too late, even before anything has noticed", async () => {
  const world = await newWorld();
  const { id, players } = await world.newBattle();
  await world.pass(79_900);
  world.goDownFor(100);
  expect(await reasonOf(players[0].api.match.fire({ id, cell: "A1", index: 0 }))).toBe("wrong_phase");
  expect((await world.visitor.match.get({ id })).outcome).toEqual({ winner: 1, by: "timeout" });
});

test("downtime is given back, once, however many processes start", async () => {
  const world = await newWorld();
  const [battle, placing] = [await world.newBattle(), await world.newMatch()];
  await world.pass(30_000);
  world.goDownFor(3_600_000);
  const restarted = [await world.newProcess(), await world.newProcess()];
  await Promise.all(restarted.map(endOverdueMatches));
  expect([await msLeft(world, battle), await msLeft(world, placing)]).toEqual([50_000, 60_000]);
});

test("a shot that is the first thing after an outage pays nothing for it", async () => {
  const world = await newWorld();
  const { id, players } = await world.newBattle();
  world.goDownFor(600_000);
  await players[0].api.match.fire({ id, cell: "A1", index: 0 });
  expect((await world.visitor.match.get({ id })).clock.reserveMs).toEqual([60_000, 60_000]);
});
