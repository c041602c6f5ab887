import { expect, test } from "vitest";
import { newWorld, reasonOf } from "@/server/testing/world";
import { stepEvent } from "./step";
import { newEvent, startEvent } from "./testing/event";

test("processes that all step a tournament at once count each result once, and start no round twice", async () => {
  const world = await newWorld();
  const processes = [world.runtime, await world.newProcess(), await world.newProcess()];
  const event = await startEvent(world, { rounds: 3 }, 8);
  const stepAll = () => Promise.all(processes.map((process) => stepEvent(process, event.id)));
  for (let round = 1; round <= 3; round += 1) {
    await Promise.all([...(await event.inPlay()).map((pairing) => event.play(pairing)), stepAll()]);
    await stepAll();
    await world.pass(20_000);
    await stepAll();
  }
  const { state, pairings } = await event.after();
  expect([state, pairings.map(({ matchIds, wins }) => [matchIds.length, ...wins])]).toEqual([
    "finished",
    Array(12).fill([1, 1, 0]),
  ]);
});

test("of 24 who join a round-robin at once, 20 get in", async () => {
  const world = await newWorld();
  const event = await newEvent(world, { format: "roundRobin" });
  const players = await Promise.all(Array.from({ length: 24 }, () => world.newPlayer()));
  const reasons = await Promise.all(players.map((player) => reasonOf(event.join(player))));
  expect(reasons.sort()).toEqual([...Array(20).fill("accepted"), ...Array(4).fill("too_many")]);
});
