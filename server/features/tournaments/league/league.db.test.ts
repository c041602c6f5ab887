import { expect, test } from "vitest";
import { makeFleetText } from "@/engine/rules/fleet";
import { cellsOfFleet, north, ships, south, waterOf } from "@/engine/testing/fixtures";
import { accountForDowntime } from "@/server/core/matches/downtime";
import { userData } from "@/server/core/users/hooks";
import { inTransaction } from "@/server/runtime/transaction";
import { newWorld, reasonOf } from "@/server/testing/world";
import { inRound, newEvent, pairingOf, rowOf, startEvent } from "../testing/tournament";
import { preparedFleetsOf } from "./prepared-fleets";

const day = 86_400_000;
const league = { pace: "anytime", format: "roundRobin", days: 3 };
const at = (time) => Date.parse(time);
const inboxOf = async ({ api }) => (await api.inbox.list()).map(({ text }) => text);

/** One visit: so many misses, and then the whole fleet. */
async function hunt(event, player, misses = 0) {
  const {
    matchIds: [id],
    players,
  } = pairingOf((await event.after()).pairings, player);
  const opponent = event.players.find((other) => other !== player && players.includes(other.id));
  const view = await opponent.api.match.get({ id });
  const { fleet } = view.players[view.you];
  for (const [index, cell] of [...waterOf(fleet).slice(0, misses), ...cellsOfFleet(fleet)].entries()) {
    if ((await player.api.match.get({ id })).endedAt === null) await player.api.match.hunt({ id, cell, index });
  }
  return id;
}

/** Lets the open round's time, and its moment of grace, run out. */
async function toNextRound(world, event) {
  const { roundEndsAt, nextRoundAt } = await event.after();
  return event.after(at(roundEndsAt ?? nextRoundAt) + 1000 - world.runtime.now());
}

test("settings that do not go with their pace are refused with what to change", async () => {
  const { api } = await (await newWorld()).newPlayer();
  const create = (settings) =>
    api.tournament.create({ name: "Office", rules: "classic", ranked: false, ...league, ...settings });
  await expect(create({ startsAt: "2130-01-07T23:30:00Z", skipsWeekends: true })).rejects.toThrow("Start on a weekday");
  await expect(create({ repeat: "weekly" })).rejects.toThrow("Repeat it by season");
  await expect(create({ pace: "live", repeat: "season" })).rejects.toThrow("Only a league has seasons");
  for (const settings of [
    { format: "knockout", bestOf: 3 },
    { format: "arena" },
    { bots: true },
    { rules: "salvo" },
    { days: 15 },
  ])
    expect(await reasonOf(create(settings))).toBe("bad_input");
});

test("a prepared fleet is used once, is exported, and is deleted with its account", async () => {
  const world = await newWorld();
  const event = await newEvent(world, league, 3);
  const [keen, , third] = event.players;
  for (const player of event.players)
    await player.api.tournament.prepare({ id: event.id, fleet: player === keen ? south : north });
  const { pairings } = await event.act("start");
  const sitsOut = event.players.find((player) => !pairingOf(pairings, player));
  const prepared = await Promise.all(event.players.map(({ api }) => api.tournament.hasPrepared({ id: event.id })));
  expect(prepared).toEqual(event.players.map((player) => player === sitsOut));
  const view = await third.api.match.get({ id: pairingOf(pairings, third).matchIds[0] });
  expect(view.players[view.you].fleet).toEqual(north);

  expect(await preparedFleetsOf(world.runtime.db, sitsOut.id)).toHaveLength(1);
  expect(JSON.stringify(await sitsOut.api.account.export())).toContain(makeFleetText(south));
  await inTransaction(world.runtime, async (tx) => {
    for (const { remove } of userData.handlers(world.runtime)) await remove?.(world.runtime, tx, sitsOut.id);
  });
  expect(await preparedFleetsOf(world.runtime.db, sitsOut.id)).toEqual([]);
});

test("a no-show loses by forfeit, both are told so, and the lone hunt is weighed", async () => {
  const world = await newWorld();
  const event = await startEvent(world, { ...league, ranked: true }, 2);
  const [absent, present] = event.players;
  expect(await inboxOf(absent)).toEqual([
    `Round 1 of Club night is open. Your hunt against ${present.username} is waiting.`,
  ]);
  await hunt(event, present, 1);
  await event.after(2.5 * day);
  expect(await inboxOf(absent)).toEqual([expect.stringMatching(/^Time is running short/)]);
  expect((await world.visitor.tournament.league({ id: event.id })).yetToPlay).toEqual([absent.id]);

  const end = await toNextRound(world, event);
  expect([end.state, end.pairings[0].decidedBy, end.pairings[0].winner]).toEqual(["finished", "forfeit", present.id]);
  expect((await inboxOf(present)).sort()).toEqual([
    "Club night has ended. You are 1st of 2.",
    `You win your match in Club night by forfeit, as ${absent.username} did not play.`,
  ]);
  const { form, awards } = await world.visitor.tournament.league({ id: event.id });
  expect(form).toEqual([
    { player: present.id, hunts: 1, meanHunt: 18, strength: expect.any(Number), luck: expect.any(Number) },
  ]);
  expect(awards[0]).toEqual({ kind: "hunt", player: present.id, shots: 18 });
});

test("more days move the round, its matches and the rest of the calendar", async () => {
  const world = await newWorld();
  const event = await startEvent(world, league, 4);
  const calendar = async () =>
    (await world.visitor.tournament.league({ id: event.id })).calendar.map(({ endsAt }) => at(endsAt));
  const before = await calendar();
  const { roundEndsAt, pairings } = await event.act("extend", { days: 2 });
  expect(await calendar()).toEqual(before.map((end) => end + 2 * day));
  expect((await world.visitor.match.get({ id: pairings[0].matchIds[0] })).due).toBe(roundEndsAt);
  expect((await event.after(4 * day)).pairings.map(({ isPlaying }) => isPlaying)).toEqual([true, true]);
  expect(at((await toNextRound(world, event)).roundEndsAt)).toBe(before[1] + 2 * day);
});

test.each([
  [day / 24, 0],
  [5 * day, 4],
])(
  "an outage of %i ms moves the open round, and the next keeps its time of day, %i days late",
  async (outage, late) => {
    const world = await newWorld();
    const event = await startEvent(world, league, 4);
    const first = at((await event.after()).roundEndsAt);
    await accountForDowntime(world.runtime);
    world.goDownFor(outage);
    await accountForDowntime(world.runtime);
    const { roundEndsAt, pairings } = await event.after();
    const { due } = await world.visitor.match.get({ id: pairings[0].matchIds[0] });
    expect([at(roundEndsAt), at(due)]).toEqual([first + outage, first + outage]);
    expect(at((await toNextRound(world, event)).roundEndsAt)).toBe(first + (3 + late) * day);
  },
);

test("a Swiss stops pairing after two missed rounds, until a fleet is prepared", async () => {
  const world = await newWorld();
  const event = await startEvent(world, { ...league, format: "swiss", rounds: 5, rules: "quick" }, 6);
  const absent = event.players[5];
  for (const round of [1, 2]) {
    for (const {
      matchIds: [id],
      players,
    } of inRound(await event.after(), round))
      for (const { api } of event.players.filter((one) => one !== absent && players.includes(one.id)))
        await api.match.hunt({ id, cell: "A1", index: 0 });
    await toNextRound(world, event);
  }
  const third = await event.after();
  expect([third.round, rowOf(third, absent).state, pairingOf(inRound(third, 3), absent)]).toEqual([
    3,
    "paused",
    undefined,
  ]);
  expect(await inboxOf(absent)).toContain(
    "You have missed two rounds of Club night, and are not paired until you come back.",
  );
  await absent.api.tournament.prepare({
    id: event.id,
    fleet: ships("cruiser A1-C1, destroyer A3-B3, destroyer A5-B5"),
  });
  expect(pairingOf(inRound(await toNextRound(world, event), 4), absent)).toBeDefined();
});

test("the next season starts by itself, with its champion named and an unused fleet kept", async () => {
  const world = await newWorld();
  const event = await startEvent(world, { ...league, repeat: "season" }, 2);
  const [loser, champion] = event.players;
  await loser.api.tournament.prepare({ id: event.id, fleet: south });
  await hunt(event, loser, 3);
  await hunt(event, champion);
  const { nextId: id, state } = await event.after();
  const { startsAt, season } = await world.visitor.tournament.get({ id });
  expect([state, season, await loser.api.tournament.hasPrepared({ id })]).toEqual(["finished", 2, true]);
  expect((await world.visitor.tournament.league({ id })).champions).toEqual([
    { id: event.id, season: 1, playerId: champion.id, name: champion.username },
  ]);
  await event.after(at(startsAt) - world.runtime.now());
  expect(at((await world.visitor.tournament.get({ id })).roundEndsAt)).toBe(at(startsAt) + 3 * day);
});

test("seasons that everyone has abandoned come to an end, and a cancelled one says so", async () => {
  const world = await newWorld();
  const event = await startEvent(world, { ...league, repeat: "season" }, 2);
  let id = event.id;
  for (const days of [3, 3, 3, 4, 3, 3]) {
    await event.after(days * day + 2000);
    id = (await world.visitor.tournament.get({ id })).nextId ?? id;
  }
  expect(await world.visitor.tournament.get({ id })).toMatchObject({ season: 3, state: "cancelled", standings: [] });

  const other = await startEvent(world, league, 2);
  await other.act("cancel");
  expect(await inboxOf(other.players[0])).toContainEqual(expect.stringMatching(/^Club night has been cancelled/));
});

test("whoever sits a round out, or wins it because their opponent has left, is told", async () => {
  const world = await newWorld();
  const event = await startEvent(world, league, 3);
  const { pairings } = await event.after();
  const resting = event.players.find((player) => !pairingOf(pairings, player));
  expect(await inboxOf(resting)).toEqual(["Round 1 of Club night is open, and it is your turn to sit out."]);
  for (const { api } of event.players.filter((player) => player !== resting))
    await api.tournament.leave({ id: event.id });
  await toNextRound(world, event);
  expect(await inboxOf(resting)).toEqual([expect.stringMatching(/^You win your match in Club night by forfeit/)]);
});

test("a Swiss that everyone missed twice waits a round for them to come back", async () => {
  const world = await newWorld();
  const event = await startEvent(world, { ...league, format: "swiss", rounds: 3 }, 4);
  await toNextRound(world, event);
  expect(await toNextRound(world, event)).toMatchObject({ state: "running", round: 2, roundEndsAt: null });
  for (const player of event.players.slice(0, 2)) await event.join(player);
  expect(inRound(await toNextRound(world, event), 3)).toHaveLength(1);
});
