import { expect, test, vi } from "vitest";
import { listenTo, newWorld, playShots, sweep } from "@/server/testing/world";

/** Counts at the driver, whichever it is. */
function statementsOf(db) {
  return vi.spyOn(db.$client, "unsafe" in db.$client ? "unsafe" : "query");
}

test("a shot is one statement, however many are watching", async () => {
  const world = await newWorld();
  const match = await world.newBattle();
  const watchers = await Promise.all(
    Array.from({ length: 200 }, () => listenTo(world.visitor.match.watch({ id: match.id }))),
  );
  await Promise.all(watchers.map((next) => next()));
  const spies = [...new Set([world.db, world.runtime.movesDb])].map(statementsOf);
  await playShots(match, sweep.slice(0, 10));
  for (let shot = 0; shot < 10; shot += 1) await Promise.all(watchers.map((next) => next()));
  const sent = spies.flatMap((spy) => spy.mock.calls.map(([text]) => text.slice(0, 16)));
  for (const spy of spies) spy.mockRestore();
  expect(sent).toEqual(Array(10).fill('update "matches"'));
});

test("a crowd that asks for its status together shares one statement", async () => {
  const world = await newWorld();
  const players = await Promise.all(Array.from({ length: 30 }, () => world.newPlayer()));
  const statements = statementsOf(world.db);
  await Promise.all(players.map(({ api }) => api.lobby.status()));
  expect(statements).toHaveBeenCalledTimes(1);
  statements.mockRestore();
});
