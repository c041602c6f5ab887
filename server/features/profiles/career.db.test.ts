import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { matches, seats } from "@/db/schema/matches";
import { ratingHistory } from "@/db/schema/ratings";
import { indexOfCell } from "@/engine/rules/cell";
import { password } from "@/server/testing/sign-in";
import { newWorld, playShots, sweep } from "@/server/testing/world";

test("a career has the record, the streaks, the head to head and the graph", async () => {
  const world = await newWorld();
  const [player, rival, third] = [await world.newPlayer(), await world.newPlayer(), await world.newPlayer()];
  for (const [winner, loser] of [
    [player, rival],
    [player, third],
    [player, rival],
    [rival, player],
    [third, player],
  ])
    await world.beat(winner, loser);
  const career = await rival.api.player.career({ username: player.username });
  expect(career).toMatchObject({
    record: { wins: 3, losses: 2 },
    streaks: { current: -2, longest: 3 },
    headToHead: { wins: 1, losses: 2 },
    accuracy: null,
  });
  expect(career.history.classic).toHaveLength(5);
  expect(career.history.classic[0].rating).toBe(1551);
});

test("the maps show finished matches, and nothing of a live one", async () => {
  const world = await newWorld();
  const match = await world.newBattle();
  const maps = async () => (await world.visitor.player.career({ username: match.players[0].username })).maps;
  await playShots(match, sweep.slice(0, -1));
  expect(await maps()).toMatchObject({ matches: 0, ships: Array(100).fill(0), openings: Array(100).fill(0) });
  await match.players[1].api.match.resign(match);
  const { ships, openings } = await maps();
  expect([ships[indexOfCell("J10")], ships[indexOfCell("F2")]]).toEqual([1, 0]);
  expect(openings.flatMap((count, index) => (count ? index : []))).toEqual(
    ["F2", "F3", "F4", "F5", "F6"].map(indexOfCell),
  );
});

test("accuracy is the mean of shots, and not of matches", async () => {
  const world = await newWorld();
  const [player, other] = [await world.newPlayer(), await world.newPlayer()];
  for (const [accuracy, reviewedShots] of [
    [100, 1],
    [100, 2],
    [46, 24],
  ]) {
    const { id } = await world.beat(player, other);
    await world.db.update(seats).set({ accuracy, reviewedShots }).where(eq(seats.matchId, id));
  }
  expect((await world.visitor.player.career(player)).accuracy).toEqual({ mean: 52, matches: 3 });
});

test("the graph of a long career keeps its first match, its last, and its extremes", async () => {
  const world = await newWorld();
  const [player, other] = [await world.newPlayer(), await world.newPlayer()];
  const { id } = await world.beat(player, other);
  const [played] = await world.db.select().from(ratingHistory).where(eq(ratingHistory.userId, player.id));
  const [match] = await world.db.select().from(matches).where(eq(matches.id, id));
  const later = Array.from({ length: 400 }, (_, index) => ({
    ...played,
    matchId: String(index).padStart(12, "0"),
    playedAt: played.playedAt + index + 1,
    rating: { 20: 1740, 201: 1300, 399: 1503 }[index] ?? 1500 + (index % 7),
  }));
  await world.db.insert(matches).values(later.map(({ matchId }) => ({ ...match, id: matchId })));
  await world.db.insert(ratingHistory).values(later);
  const graph = (await world.visitor.player.career(player)).history.classic.map(({ rating }) => rating);
  expect([graph[0], Math.max(...graph), Math.min(...graph), graph.at(-1)]).toEqual([1551, 1740, 1300, 1503]);
  expect(graph.length).toBeLessThanOrEqual(152);
});

test("names are suggested from their start, and then from their middle", async () => {
  const world = await newWorld();
  for (const username of ["Grida", "Ingrid", "Sven"]) await world.visitor.account.register({ username, password });
  const suggest = (text) => world.visitor.player.suggest({ text });
  expect([await suggest(" GRID"), await suggest("%"), await suggest("")]).toEqual([["Grida", "Ingrid"], [], []]);
});
