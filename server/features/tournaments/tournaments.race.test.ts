import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { tournaments } from "@/db/schema/tournaments";
import { newWorld, playShots, reasonOf, sweep } from "@/server/testing/world";
import { stepTournament } from "./step";
import { newEvent, startEvent } from "./testing/tournament";

test("processes that all step a tournament at once count each result once, and start no round twice", async () => {
  const world = await newWorld();
  const processes = [world.runtime, await world.newProcess(), await world.newProcess()];
  const event = await startEvent(world, { rounds: 3 }, 8);
  const stepAll = () => Promise.all(processes.map((process) => stepTournament(process, event.id)));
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

test("256 guests who join at once all get in, while a bystander plays a whole match", async () => {
  const world = await newWorld();
  const event = await newEvent(world, {});
  const match = await world.newBattle();
  const guests = await Promise.all(Array.from({ length: 256 }, () => world.newGuest()));
  const joins = guests.map((guest, number) => event.join(guest, `Guest ${number}`));
  await Promise.all([...joins, playShots(match, sweep)]);
  expect((await event.after()).standings).toHaveLength(256);
  expect((await world.visitor.match.get(match)).outcome.by).toBe("sinking");
});

test("changes that wait for one tournament's lock hold one connection, and keep no other tournament waiting", async () => {
  const world = await newWorld();
  const [locked, other] = [await newEvent(world, {}), await newEvent(world, {})];
  const player = await world.newPlayer();
  const { joins } = await world.db.transaction(async (tx) => {
    await tx.select().from(tournaments).where(eq(tournaments.id, locked.id)).for("no key update");
    const waiting = Array.from({ length: 200 }, () => locked.join(player));
    for (let count = 0; count < 2; count += 1) await other.join(await world.newPlayer());
    expect((await other.act("start")).pairings).toMatchObject([{ isPlaying: true }]);
    return { joins: waiting };
  });
  await Promise.all(joins);
  expect((await locked.after()).standings).toHaveLength(1);
});
