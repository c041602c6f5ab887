import { expect, test } from "vitest";
import { jobs } from "@/db/schema/jobs";
import { newWorld, playShots, sweep } from "@/server/testing/world";
import { reviewEachPlayer } from "./review-demo";

test("the demo orders few reviews, which give every player an accuracy, the best player's first", async () => {
  const world = await newWorld();
  const players = [];
  for (const rating of [1500, 1510, 1600, 1520]) players.push(await world.newPlayer({ rating }));
  const ids = [];
  for (const pair of [players.slice(0, 2), players.slice(0, 2), players.slice(2)]) {
    const match = await world.newBattle(pair);
    await playShots(match, sweep);
    await world.pass(1000);
    ids.push(match.id);
  }
  await reviewEachPlayer(world.runtime);
  const ordered = await world.db.select().from(jobs).orderBy(jobs.dueAt);
  expect(ordered.filter(({ kind }) => kind === "review").map(({ key }) => key)).toEqual([ids[2], ids[1]]);
});
