import { expect, test } from "vitest";
import { fastControl } from "@/engine/rules/clock";
import { newStaff } from "@/server/testing/staff";
import { newWorld } from "@/server/testing/world";
import { newEvent, startEvent } from "./testing/tournament";

const minuteMs = 60_000;
const inOneMinute = "2030-01-01T00:01:00Z";

/** The site is killed, and a new process starts after this long. */
async function restartAfter(world, ms) {
  world.goDownFor(ms);
  await world.newProcess();
}

test("a final that was waiting for a player keeps the rest of that wait", async () => {
  const world = await newWorld();
  const event = await newEvent(world, { format: "knockout" }, 2);
  const [late] = event.players;
  const elsewhere = await world.newBattle([late, await world.newPlayer()]);
  await event.act("start");
  await event.after(10_000);
  await restartAfter(world, 70_000);

  expect((await event.after()).pairings).toMatchObject([{ done: false }]);
  expect((await event.after(fastControl.placeMs - 12_000)).pairings).toMatchObject([{ done: false }]);
  await late.api.match.resign(elsewhere);
  expect((await event.after(1000)).pairings).toMatchObject([{ isPlaying: true }]);
});

test("a break and an arena each get the time back, once", async () => {
  const world = await newWorld();
  const [swiss, arena] = [await startEvent(world, {}, 4), await startEvent(world, { format: "arena", minutes: 1 }, 2)];
  for (const pairing of await swiss.inPlay()) await swiss.play(pairing);
  const deadlines = async () => [
    Date.parse((await swiss.after()).nextRoundAt),
    Date.parse((await arena.after()).endsAt),
  ];
  const before = await deadlines();
  await restartAfter(world, 70_000);

  expect(await deadlines()).toEqual(before.map((time) => time + 70_000));
  expect((await arena.after(19_000)).takesEntries).toBe(true);
  expect(await deadlines()).toEqual(before.map((time) => time + 70_000));
  expect((await swiss.after(1000)).round).toBe(2);
  expect((await arena.after(40_000)).takesEntries).toBe(false);
});

test("downtime from before an arena started does not lengthen it", async () => {
  const world = await newWorld();
  const event = await newEvent(world, { format: "arena", minutes: 1 }, 2);
  await restartAfter(world, 70_000);
  expect(Date.parse((await event.act("start")).endsAt)).toBe(world.runtime.now() + minuteMs);
});

test("back 61 minutes after a start time, one with players starts late, and one without waits its hour for them", async () => {
  const world = await newWorld();
  const [full, lonely] = [
    await newEvent(world, { startsAt: inOneMinute }, 3),
    await newEvent(world, { startsAt: inOneMinute }, 1),
  ];
  await restartAfter(world, 62 * minuteMs);

  expect(await full.after()).toMatchObject({ state: "running", round: 1 });
  expect((await lonely.after(59 * minuteMs)).state).toBe("open");
  expect((await lonely.after(minuteMs)).state).toBe("cancelled");
});

test("an arena that staff remove and bring back has lost no time", async () => {
  const world = await newWorld();
  const { admin } = (await newStaff(world, "Head", "admin")).api;
  const event = await startEvent(world, { format: "arena", minutes: 1 }, 2);
  const order = { id: event.id, why: "A mistake" };
  await admin.removeTournament(order);
  expect(await world.visitor.tournament.isRemoved(event)).toBe(true);
  await expect(world.visitor.tournament.get(event)).rejects.toThrow("staff have removed this tournament");
  await world.pass(5 * minuteMs);
  await restartAfter(world, 70_000);
  await admin.restoreTournament(order);

  expect(await world.visitor.tournament.isRemoved(event)).toBe(false);
  expect(Date.parse((await event.after()).endsAt)).toBe(world.runtime.now() + minuteMs);
});
