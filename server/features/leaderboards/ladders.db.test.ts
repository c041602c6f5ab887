import { expect, test } from "vitest";
import { ratingHistory } from "@/db/schema/ratings";
import { newWorld, reasonOf } from "@/server/testing/world";

const dayMs = 86_400_000;
const list = (world, group, more) => world.visitor.leaderboard.list({ ladder: "classic", group, ...more });

test("two new players end at 1551 and 1449, with an unrounded history row each", async () => {
  const world = await newWorld();
  const [winner, loser] = [await world.newPlayer(), await world.newPlayer()];
  const { players, you } = await world.beat(winner, loser);
  expect([players[1 - you].rating, players[you].rating]).toEqual([
    { before: 1500, after: 1551 },
    { before: 1500, after: 1449 },
  ]);
  const history = await world.db.select().from(ratingHistory).orderBy(ratingHistory.rating);
  expect(history.map(({ rating }) => Number.isInteger(rating))).toEqual([false, false]);
  expect((await list(world, "placing")).rows).toEqual([
    { username: winner.username, rating: 1551, games: 1, wins: 1, form: ["won"], toPlace: { games: 9, opponents: 2 } },
    { username: loser.username, rating: 1449, games: 1, wins: 0, form: ["lost"], toPlace: { games: 9, opponents: 2 } },
  ]);
});

test("placing takes ten matches and three different opponents", async () => {
  const world = await newWorld();
  const [player, friend, second, third] = await Promise.all([1, 2, 3, 4].map(() => world.newPlayer()));
  const standing = async () => (await world.visitor.player.get({ username: player.username })).ratings.classic;
  for (const opponent of [...Array(9).fill(friend), second]) await world.beat(player, opponent);
  expect(await standing()).toMatchObject({ games: 10, placed: false, rank: null });
  await world.beat(player, third);
  expect(await standing()).toMatchObject({ games: 11, placed: true, rank: 1 });
});

test("equal shown ratings share a rank, across pages too", async () => {
  const world = await newWorld();
  for (const rating of [1700, 1600.4, 1599.5, 1600, 1500]) await world.newPlayer({ rating });
  const first = await list(world, "placed", { limit: 3 });
  const second = await list(world, "placed", { limit: 3, cursor: first.nextCursor });
  const rows = [...first.rows, ...second.rows];
  expect(rows.map(({ rank, rating }) => `${rank}: ${rating}`)).toEqual([
    "1: 1700",
    "2: 1600",
    "2: 1600",
    "2: 1600",
    "5: 1500",
  ]);
  expect(new Set(rows.map(({ username }) => username)).size).toBe(5);
  expect(second.nextCursor).toBeNull();
});

test("30 days without a match leave a player off the lists until the next one", async () => {
  const world = await newWorld();
  const player = await world.newPlayer({ rating: 1700 });
  await world.pass(30 * dayMs - 1);
  expect((await list(world, "placed")).rows).toHaveLength(1);
  await world.pass(1);
  expect((await list(world, "placed")).rows).toEqual([]);
  await world.beat(player, await world.newPlayer());
  expect((await list(world, "placed")).rows).toMatchObject([{ username: player.username, rank: 1 }]);
});

test("a name is found in any case, and text that is no name or cursor is refused", async () => {
  const world = await newWorld();
  const { username } = await world.newPlayer();
  expect(await world.visitor.player.get({ username: username.toUpperCase() })).toMatchObject({ username, ratings: {} });
  expect(await reasonOf(world.visitor.player.get({ username: "a\0b" }))).toBe("not_found");
  expect(await reasonOf(list(world, "placed", { cursor: "1500_x" }))).toBe("bad_input");
});

test("wins are counted by the day and by the week, which starts on Monday", async () => {
  const world = await newWorld();
  const [one, other] = [await world.newPlayer(), await world.newPlayer()];
  const wins = async (by) =>
    (await list(world, "placed", { by })).rows.map(({ rank, username, periodWins }) => [rank, username, periodWins]);
  // The world begins on a Tuesday.
  for (const _ of [1, 2]) await world.beat(one, other);
  await world.pass(5 * dayMs);
  await world.beat(other, one);
  expect(await wins("today")).toEqual([[1, other.username, 1]]);
  expect(await wins("week")).toEqual([
    [1, one.username, 2],
    [2, other.username, 1],
  ]);
  await world.pass(dayMs);
  expect(await wins("week")).toEqual([]);
});

test("a search keeps true ranks, and a player's own page has them fourth", async () => {
  const world = await newWorld();
  const players = [];
  for (let step = 0; step < 11; step += 1) players.push(await world.newPlayer({ rating: 1700 - step }));
  expect((await list(world, "placed", { search: "AYER1" })).rows.map(({ rank }) => rank)).toEqual([1, 10, 11]);
  for (const search of ["%", "_", "\0"]) expect((await list(world, "placed", { search })).rows).toEqual([]);
  const { row, group, cursor } = await players[7].api.leaderboard.ownPlace({ ladder: "classic" });
  expect(row.rank).toBe(8);
  expect((await list(world, group, { cursor })).rows[3]).toEqual(row);
});

test("today's wins start again at midnight in the site's time zone", async () => {
  const world = await newWorld();
  world.runtime.config.timeZone = "America/New_York";
  await world.beat(await world.newPlayer(), await world.newPlayer());
  const listed = async () =>
    (await world.visitor.leaderboard.list({ ladder: "classic", by: "today", group: "placed" })).rows;
  world.goDownFor(Date.parse("2030-01-01T00:00-05:00") - 1 - world.runtime.now());
  expect(await listed()).toHaveLength(1);
  world.goDownFor(1);
  expect(await listed()).toEqual([]);
});
