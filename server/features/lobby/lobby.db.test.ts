import { expect, test } from "vitest";
import { comeOnline } from "@/server/core/users/presence";
import { classic, listenTo, newWorld, reasonOf } from "@/server/testing/world";
import { pairPlayers } from "./pair-players";

const statesOf = (players) => Promise.all(players.map(async ({ api }) => (await api.lobby.status()).state));

/** The players stay at their screens while the lobby runs. */
async function wait(world, players, seconds) {
  for (let left = seconds; left > 0; left -= 5) {
    await world.pass(Math.min(left, 5) * 1000);
    await statesOf(players);
  }
  await pairPlayers(world.runtime);
  return statesOf(players);
}

/** They join a moment apart, since nothing says who chooses first of two who have waited equally long. */
async function searchers(world, ...ratings) {
  const players = [];
  for (const rating of ratings) players.push(await world.newPlayer({ rating }));
  for (const [place, { api }] of players.entries()) {
    if (place > 0) await world.pass(1);
    await api.lobby.join(classic);
  }
  return players;
}

test("close ratings are paired at once, and whoever came first gets the closest", async () => {
  const world = await newWorld();
  expect(await wait(world, await searchers(world, 1500, 1590, 1510), 0)).toEqual(["playing", "searching", "playing"]);
});

test("1200 and 1900 wait, and are paired within 30 s", async () => {
  const world = await newWorld();
  const players = await searchers(world, 1200, 1900);
  expect(await wait(world, players, 20)).toEqual(["searching", "searching"]);
  expect(await wait(world, players, 5)).toEqual(["playing", "playing"]);
});

test("players with no rule set in common are never paired", async () => {
  const world = await newWorld();
  const players = await searchers(world, 1500, 1500);
  await players[1].api.lobby.join({ rules: ["streak", "russian"] });
  expect(await wait(world, players, 40)).toEqual(["searching", "searching"]);
});

test("joining twice is one search, which keeps its place and meets nobody", async () => {
  const world = await newWorld();
  const [player] = await searchers(world, 1500);
  await world.pass(4000);
  expect(await player.api.lobby.join(classic)).toMatchObject({ state: "searching", waitedMs: 4000 });
  expect(await wait(world, [player], 0)).toEqual(["searching"]);
  expect((await world.visitor.lobby.overview()).searching).toEqual([
    { username: player.username, accepts: [{ rules: "classic", rating: 1500 }] },
  ]);
  expect(await player.api.lobby.leave()).toEqual({ state: "idle" });
});

test("a search lapses 15 s after its player was last seen, and does not come back", async () => {
  const world = await newWorld();
  const [gone] = await searchers(world, 1500);
  await world.pass(15_000);
  expect(await wait(world, [gone, ...(await searchers(world, 1500))], 1)).toEqual(["idle", "searching"]);
});

test("a player in a match cannot search", async () => {
  const world = await newWorld();
  const { players } = await world.newMatch();
  expect(await reasonOf(players[0].api.lobby.join(classic))).toBe("already_playing");
});

test("whoever has fired first less often takes seat 0", async () => {
  const world = await newWorld();
  const [one, other] = [await world.newPlayer(), await world.newPlayer()];
  for (let round = 0; round < 4; round += 1) {
    const [first, second] = [await world.beat(one, other), await world.beat(one, other)];
    expect(second.you).toBe(1 - first.you);
  }
});

test.each([
  ["while others are online, only after 10 s", 3, "searching"],
  ["at once when they are alone", 2, "playing"],
])("two who both ask for a new opponent meet again %s", async (_, online, atFirst) => {
  const world = await newWorld();
  const everyone = await Promise.all(Array.from({ length: online }, () => world.newPlayer({ rating: 1500 })));
  const players = everyone.slice(0, 2);
  await world.beat(...players);
  for (const { id } of everyone) await comeOnline(world.runtime, id);
  for (const { api } of players) await api.lobby.join({ ...classic, newOpponent: true });
  expect(await wait(world, players, 9)).toEqual([atFirst, atFirst]);
  expect(await wait(world, players, 1)).toEqual(["playing", "playing"]);
});

test("lobby.watch gives the status now and at each change", async () => {
  const world = await newWorld();
  const player = await world.newPlayer();
  const next = await listenTo(player.api.lobby.watch());
  expect(await next()).toEqual({ state: "idle" });
  await player.api.lobby.join(classic);
  expect(await next()).toMatchObject({ state: "searching" });
  await wait(world, await searchers(world, 1500), 0);
  const { matchId } = await next();
  await player.api.match.resign({ id: matchId });
  expect(await next()).toEqual({ state: "idle" });
});
