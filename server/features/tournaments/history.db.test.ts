import { expect, test, vi } from "vitest";
import { pairings } from "@/db/schema/tournaments";
import { listenTo, newWorld } from "@/server/testing/world";
import { changeTournament } from "./change-tournament";
import { decide } from "./count-results";
import { recentArenaPairings } from "./current-view";
import { addPairings } from "./pair-round";
import { newEvent, rowOf } from "./testing/tournament";

/** Pairings of the first two entrants, all won by the first. */
function addHistory(world, { id }, count) {
  return changeTournament(world.runtime, id, (event) => {
    addPairings(event, Array(count).fill([1, 2]));
    for (const pairing of event.pairings.slice(-count)) decide(event, pairing, "forfeit", 1);
  });
}

/** A running arena of two, with this many pairings behind it and none in hand. */
async function arenaWith(world, count) {
  const event = await newEvent(world, { format: "arena" }, 2);
  await world.pass(20_000);
  await event.act("start");
  await addHistory(world, event, count);
  return event;
}

/** Drizzle decodes a column once for each row that it reads, in a transaction or not. */
async function pairingsReadBy(work) {
  const decoded = vi.spyOn(pairings.firstWins, "mapFromDriverValue");
  await work();
  const count = decoded.mock.calls.length;
  decoded.mockRestore();
  return count;
}

test("a result, the next pairing and the new standings read no more pairings after 1,500 than after 150", async () => {
  const world = await newWorld();
  const counts = [];
  for (const history of [150, 1500]) {
    const event = await arenaWith(world, history);
    for (const player of event.players) await player.api.tournament.get(event);
    await changeTournament(world.runtime, event.id);
    await event.after(3000);
    const [pairing] = await event.inPlay();
    counts.push(
      await pairingsReadBy(async () => {
        await event.play(pairing);
        expect((await event.after(3000)).pairingCount).toBe(history + 2);
      }),
    );
    await event.act("cancel");
  }
  expect(counts[0]).toBeGreaterThan(0);
  expect(counts[1]).toBe(counts[0]);
});

test("all readers share one view, until a change through any process replaces it", async () => {
  const world = await newWorld();
  const event = await newEvent(world, {}, 2);
  const readAll = async () =>
    new Set(await Promise.all(Array.from({ length: 20 }, () => world.visitor.tournament.get(event))));
  const first = await readAll();
  expect([first.size, new Set([...first, ...(await readAll())]).size]).toEqual([1, 1]);

  await (await world.newPlayer()).on(await world.newProcess({ isDeaf: true })).tournament.join(event);
  expect([...(await readAll())].map(({ standings }) => standings.length)).toEqual([3]);
});

test("an arena's view has its latest pairings, and the pages have each of them once", async () => {
  const world = await newWorld();
  const event = await arenaWith(world, 600);
  const shown = await event.after();
  expect([shown.pairingCount, shown.pairings.length, shown.pairings.at(-1).number]).toEqual([
    600,
    recentArenaPairings,
    600,
  ]);
  expect(rowOf(shown, event.players[0]).points).toBe(2 * 2 + 598 * 4);

  const numbers = [];
  let cursor = null;
  do {
    const page = await world.visitor.tournament.pairings({ id: event.id, cursor });
    numbers.push(...page.rows.map(({ number }) => number));
    cursor = page.nextCursor;
  } while (cursor);
  expect(numbers).toEqual(Array.from({ length: 600 }, (_, index) => 600 - index));
});

test("deciding an old pairing anew breaks the run of wins that it was in", async () => {
  const world = await newWorld();
  const event = await arenaWith(world, 150);
  const shown = await event.act("decide", { pairing: 10, winner: event.players[1].id });
  expect(event.players.map((player) => rowOf(shown, player).points)).toEqual([4 * 2 + 145 * 4, 2]);
  expect(shown.pairings[0]).toMatchObject({ number: 10, decidedBy: "organiser" });
});

test("a watcher hears of every pairing, even when more change at once than a view holds", async () => {
  const world = await newWorld();
  const event = await arenaWith(world, 1);
  const next = await listenTo(world.visitor.tournament.watch({ id: event.id, changedOnly: true }));
  await next();
  await addHistory(world, event, 2 * recentArenaPairings);
  expect((await next()).pairings).toHaveLength(2 * recentArenaPairings);
});
