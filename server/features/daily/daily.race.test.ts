import { expect, test } from "vitest";
import { newWorld, reasonOf } from "@/server/testing/world";

test("two processes that make the day's fleet at once end with the same", async () => {
  const world = await newWorld();
  const callers = [world.visitor, world.callerFor(null, await world.newProcess())];
  const days = await Promise.all(Array.from({ length: 8 }, (_, index) => callers[index % 2].daily.get()));
  expect(new Set(days.map(({ commitment }) => commitment)).size).toBe(1);
});

test("of two shots with one index, through two processes, one counts", async () => {
  const world = await newWorld();
  const player = await world.newPlayer();
  const devices = [player.api, player.on(await world.newProcess())];
  for (const index of [0, 1, 2]) {
    const shots = devices.map((api, device) =>
      api.daily.fire({ date: "2030-01-01", cell: `${"AB"[device]}${index + 1}`, index }),
    );
    expect((await Promise.all(shots.map(reasonOf))).sort()).toEqual(["accepted", "stale"]);
  }
  expect((await player.api.daily.get()).shots).toHaveLength(3);
});
