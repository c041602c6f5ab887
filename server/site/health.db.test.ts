import { expect, test } from "vitest";
import { newWorld } from "@/server/testing/world";
import { isHealthy } from "./health";

test("after an outage, the site is healthy only once pages can reach the database too", async () => {
  const world = await newWorld();
  const { runtime, db } = world;
  function refuse() {
    throw new Error("The connection was refused.");
  }
  const unreachable = { insert: refuse, execute: async () => refuse() };
  const answers = [];
  for (const pools of [
    { movesDb: db, db: unreachable },
    { movesDb: unreachable, db: unreachable },
    { movesDb: db, db: unreachable },
    { movesDb: db, db },
  ]) {
    world.goDownFor(500);
    answers.push(await isHealthy(Object.assign(runtime, pools)));
  }
  expect(answers).toEqual([true, false, false, true]);
});
