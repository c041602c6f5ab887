import { expect, test } from "vitest";
import { north, south, waterOf } from "@/engine/testing/fixtures";
import { newWorld, reasonOf } from "@/server/testing/world";
import { leave, newAnytime, take } from "./testing/anytime-match";

test("six who rush a pool of two get the two fleets between them", async () => {
  const world = await newWorld();
  const players = await Promise.all(Array.from({ length: 8 }, () => world.newPlayer()));
  for (const owner of players.slice(0, 2)) await leave(owner);
  const reasons = await Promise.all(players.slice(2).map((taker) => reasonOf(take(taker))));
  expect(reasons.sort()).toEqual(["accepted", "accepted", ...Array(4).fill("not_found")]);
});

test("two who hunt at once through two processes lose no shot", async () => {
  const world = await newWorld();
  const match = await newAnytime(world);
  const plans = [waterOf(south).slice(0, 40), waterOf(north).slice(0, 50)];
  await Promise.all([match.hunt(0, plans[0]), match.hunt(1, plans[1], match.players[1].on(await world.newProcess()))]);
  for (const seat of [0, 1]) expect((await match.view(seat)).hunt.map(({ cell }) => cell)).toEqual(plans[seat]);
  expect((await match.view()).shots).toHaveLength(80);
});

test("a process that has not seen a secret shot cannot write over it", async () => {
  const world = await newWorld();
  const match = await newAnytime(world);
  await match.hunt(0, ["A1"]);
  await match.hunt(0, ["A2", "A3"], match.players[0].on(await world.newProcess()));
  expect((await match.players[0].api.match.resign(match)).hunt).toHaveLength(3);
});
