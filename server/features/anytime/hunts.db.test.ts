import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { jobs } from "@/db/schema/jobs";
import { rankedMeetingsADay, rankedRules } from "@/engine/ladder";
import { seededRandom } from "@/engine/random";
import { parseRecord } from "@/engine/record/parse-game";
import { allCells } from "@/engine/rules/cell";
import { randomFleet } from "@/engine/rules/random-fleet";
import { rulesNamed } from "@/engine/rules/rule-set";
import { bySeat } from "@/engine/rules/seat";
import { cellsOfFleet, north, shuffled, south, waterOf } from "@/engine/testing/fixtures";
import { adoptGuest } from "@/server/features/accounts/adopt-guest";
import { listenTo, newWorld, reasonOf } from "@/server/testing/world";
import { dayMs, leave, newAnytime, take, toldTo } from "./testing/anytime-match";

test("two who are never there together get one result, one rating change and an ordinary record", async () => {
  const world = await newWorld();
  const match = await newAnytime(world);
  const [owner, taker] = match.players;
  await match.hunt(1, [...waterOf(north).slice(0, 30), ...cellsOfFleet(north)]);
  expect(await toldTo(owner)).toEqual(["Player2 has taken on your fleet. Your hunt is ready."]);
  expect((await taker.api.anytime.list()).matches).toMatchObject([{ id: match.id, yourHunt: false, yourShots: 47 }]);

  const next = await listenTo(world.visitor.match.watch(match));
  await next();
  await match.hunt(0, ["A1"]);
  expect([await next(), await next(), await next()].map(({ type }) => type)).toEqual(["shot", "shot", "view"]);
  await match.hunt(
    0,
    cellsOfFleet(south).filter((cell) => cell !== "A1"),
  );

  expect([await toldTo(owner), await toldTo(taker)]).toEqual([
    ["You beat Player2 (+51)."],
    ["You lost to Player1 (-51)."],
  ]);
  expect((await world.visitor.replay.list({ against: "people" })).rows).toMatchObject([
    { id: match.id, shotCount: 33 },
  ]);
  expect((await world.visitor.replay.export(match)).text).toContain('[Winner "first"]');
  expect((await world.db.select().from(jobs)).filter(({ kind }) => kind === "anytime-deadline")).toEqual([]);
});

test("a fleet that was sunk is in the review and the record, also if few of its shots landed", async () => {
  const world = await newWorld();
  const match = await newAnytime(world);
  await match.hunt(1, cellsOfFleet(north));
  await match.hunt(0, ["J10"]);
  await match.players[0].api.match.resign(match);
  const { replay } = world.visitor;
  await replay.review(match);
  await world.finishJobs();
  const { review } = await replay.review(match);
  expect(review).toMatchObject({ verdict: null, players: [{ shots: 1 }, { shots: 17, left: 0 }] });
  expect(parseRecord((await replay.export(match)).text).value.unlanded).toHaveLength(16);
});

test("a match is rated from the ratings at its end, and so is a live one that it overtakes", async () => {
  const world = await newWorld();
  const match = await newAnytime(world);
  const live = await world.newBattle([match.players[0], await world.newPlayer()]);
  await match.hunt(1, ["A1"]);
  await match.players[1].api.match.resign(match);
  const { players, you } = await match.players[0].api.match.resign(live);
  expect(players[you].rating.before).toBe(1551);
});

test("players are reminded at four fifths of the time, and downtime moves the deadline", async () => {
  const world = await newWorld();
  const match = await newAnytime(world);
  await match.hunt(0, cellsOfFleet(south));
  await match.hunt(1, ["A1"]);
  const wait = async (ms) => {
    await world.pass(ms);
    await world.finishJobs();
  };
  await wait(2 * dayMs);
  world.goDownFor(dayMs);
  await wait(0.39 * dayMs);
  expect(await toldTo(match.players[1])).toEqual([]);
  await wait(0.02 * dayMs);
  expect(await toldTo(match.players[1])).toEqual(["Time is running short for your hunt against Player1."]);
  expect(await toldTo(match.players[0])).toEqual(["Player2 has taken on your fleet. Your hunt is ready."]);
  await wait(0.58 * dayMs);
  expect((await match.view()).phase).toBe("battle");
  await wait(0.02 * dayMs);
  expect((await match.view()).outcome).toEqual({ winner: 0, by: "timeout" });
});

test("whoever lets a match be called off loses their fleets in the pool, and nobody else does", async () => {
  const world = await newWorld();
  const [early, late] = [await newAnytime(world), await newAnytime(world)];
  const everyone = [...early.players, ...late.players];
  for (const player of everyone) await leave(player);
  await early.players[1].api.match.abort(early);
  await late.hunt(1, ["A1"]);
  await world.pass(3 * dayMs + 1000);
  await world.finishJobs();
  const lists = await Promise.all(everyone.map(({ api }) => api.anytime.list()));
  expect(lists.map(({ waiting }) => waiting.length)).toEqual([1, 0, 0, 1]);
  expect(await late.view(1)).toMatchObject({ phase: "aborted", players: [{ fleet: null }, { fleet: south }] });
});

test("running anytime matches count towards the cap on meeting one opponent", async () => {
  const world = await newWorld();
  const pair = [await world.newPlayer(), await world.newPlayer()];
  await world.beat(...pair);
  for (let met = 1; met < rankedMeetingsADay; met += 1)
    expect((await (await newAnytime(world, pair)).view()).ranked).toBe(true);
  expect(await (await newAnytime(world, pair)).view()).toMatchObject({ ranked: false, capped: true });
});

test("a rematch swaps the seats and keeps the score, and two who ask for it get one", async () => {
  const world = await newWorld();
  const match = await newAnytime(world);
  const [winner, loser] = match.players;
  await match.hunt(1, ["A1"]);
  await loser.api.match.resign(match);
  const rematch = { for: "player", rematchOf: match.id, ranked: true };
  expect(await reasonOf(leave(loser, { ...rematch, ranked: false }))).toBe("bad_input");
  const [id] = [await leave(loser, rematch), await leave(winner, rematch)];
  const { matchId } = await take(winner, { id });
  expect(await winner.api.match.get({ id: matchId })).toMatchObject({ you: 1, score: [0, 1], pace: "anytime" });
  expect(await loser.api.anytime.list()).toMatchObject({ waiting: [], offered: [] });
});

test("a guest who signs up keeps their hunts, beside those of the account", async () => {
  const world = await newWorld();
  const [owner, guest, member] = [await world.newPlayer(), await world.newGuest(), await world.newPlayer()];
  await newAnytime(world, [owner, member]);
  const { matchId: id } = await take(guest, { id: await leave(owner, { for: "link" }) });
  await guest.api.match.hunt({ id, cell: "A1", index: 0 });
  await leave(guest, { for: "link" });
  await adoptGuest(world.runtime, { guestId: guest.id, memberId: member.id });
  const { matches, waiting } = await member.api.anytime.list();
  expect([matches.map(({ yourShots }) => yourShots).sort(), waiting.length]).toEqual([[0, 1], 1]);
});

/** All that the opponent and a spectator can learn while seat 0 fires `ahead`, and once the match has ended. */
async function everythingShown(rules, fleets, landed, ahead) {
  const world = await newWorld();
  const match = await newAnytime(world, undefined, { rules, fleets });
  const [hunter, opponent] = match.players;
  await match.hunt(1, landed[1]);
  await match.hunt(0, landed[0]);
  const published = vi.spyOn(world.runtime.bus, "publish");
  await match.hunt(0, ahead);
  await world.pass(1000);

  const answers = [published.mock.calls];
  for (const api of [opponent.api, world.visitor]) {
    const calls = [
      () => api.match.get({ id: match.id }),
      async () => (await listenTo(api.match.watch({ id: match.id })))(),
      () => api.anytime.list(),
      async () => (await api.inbox.list()).map(({ id: _, ...notice }) => notice),
      () => api.lobby.overview(),
      () => api.player.career({ username: hunter.username }),
    ];
    for (const call of calls) answers.push(await call().catch(({ message }) => message));
  }
  return JSON.stringify(answers)
    .replaceAll(match.id, "match")
    .replace(/[0-9a-f-]{32,64}/g, "random");
}

test("two matches that differ only in shots that have not landed look alike to everyone else", async () => {
  const property = fc.asyncProperty(fc.constantFrom(...rankedRules), fc.integer(), async (rules, seed) => {
    const random = seededRandom(seed);
    const fleets = bySeat(() => randomFleet(rulesNamed(rules), random));
    // After three misses each, and a fourth of seat 0's, the next shot waits for seat 1 under every rule set.
    const landed = [waterOf(fleets[1]).slice(0, 4), waterOf(fleets[0]).slice(0, 3)];
    const spared = cellsOfFleet(fleets[1])[0];
    const anyAhead = () =>
      shuffled(allCells, random)
        .filter((cell) => cell !== spared && !landed[0].includes(cell))
        .slice(0, Math.floor(random() * 40));
    expect(await everythingShown(rules, fleets, landed, anyAhead())).toEqual(
      await everythingShown(rules, fleets, landed, anyAhead()),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 4 });
});
