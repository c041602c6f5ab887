import { expect, test, vi } from "vitest";
import { rankedRules } from "@/engine/ladder";
import { allCells } from "@/engine/rules/cell";
import { shotsBy } from "@/engine/rules/shot";
import { north, russianFleet } from "@/engine/testing/fixtures";
import { newWorld } from "@/server/testing/world";
import { leaseMs, takeDueTurns } from "./take-turn";
import { computerMoveTask } from "./tasks";

/** The player has fired once, and the computer is to answer. */
async function computersTurn(request) {
  const world = await newWorld();
  const player = await world.newPlayer();
  const { id } = await world.newComputerBattle(player, request);
  await player.api.match.fire({ id, cell: "A1", index: 0 });
  const shotCount = async () => (await world.visitor.match.get({ id })).shots.length;
  return { world, player, id, shotCount, pauseMs: world.runtime.config.botPauseMs };
}

test.each(rankedRules)("in a whole %s match, the computer is told only the results of its own shots", async (rules) => {
  const world = await newWorld();
  const guest = await world.newGuest();
  let view = await world.newComputerBattle(guest, { rules }, rules === "russian" ? russianFleet : north);
  const { id } = view;
  const run = vi.spyOn(world.runtime.workers, "run");
  while (view.phase === "battle") {
    const cell = allCells[shotsBy(0, view.shots).length];
    if (view.turn === 0) await guest.api.match.fire({ id, cell, index: view.shots.length });
    else await world.pass(world.runtime.config.botPauseMs);
    view = await guest.api.match.get({ id });
  }

  expect(view.outcome.by).toBe("sinking");
  const reports = shotsBy(1, view.shots).map(({ seat: _, ...report }) => report);
  expect(run.mock.calls).toEqual(
    reports.map((_, turn) => [
      computerMoveTask,
      { level: "captain", size: 1, position: { rules, shots: reports.slice(0, turn) } },
    ]),
  );
});

test("the computer fires once its pause is over, and not before", async () => {
  const { world, shotCount, pauseMs } = await computersTurn();
  await world.pass(pauseMs - 1);
  await takeDueTurns(world.runtime);
  expect(await shotCount()).toBe(1);
  await world.pass(1);
  expect(await shotCount()).toBe(2);
});

test("after a restart, the new process takes the turn", async () => {
  const { world, shotCount } = await computersTurn({ ranked: true });
  world.goDownFor(3_600_000);
  await takeDueTurns(await world.newProcess());
  expect(await shotCount()).toBe(2);
});

test("after a worker's crash, the turn is taken again when its lease runs out", async () => {
  const { world, shotCount, pauseMs } = await computersTurn();
  vi.spyOn(world.runtime.workers, "run").mockRejectedValueOnce(new Error("The worker exited."));
  await expect(world.pass(pauseMs)).rejects.toThrow("exited");
  await world.pass(leaseMs - 1);
  await takeDueTurns(world.runtime);
  expect(await shotCount()).toBe(1);
  await world.pass(1);
  await takeDueTurns(world.runtime);
  expect(await shotCount()).toBe(2);
});

test("a shot that comes after a resignation is dropped", async () => {
  const { world, player, id, shotCount, pauseMs } = await computersTurn();
  vi.spyOn(world.runtime.workers, "run").mockImplementationOnce(() => player.api.match.resign({ id }).then(() => "A1"));
  await world.pass(pauseMs);
  expect(await shotCount()).toBe(1);
});

test("a process that outlasts its lease fires no second shot", async () => {
  const { world, player, id, shotCount, pauseMs } = await computersTurn();
  vi.spyOn(world.runtime.workers, "run").mockImplementationOnce(async () => {
    await world.pass(leaseMs);
    await takeDueTurns(await world.newProcess());
    await player.api.match.fire({ id, cell: "A2", index: 2 });
    return "J10";
  });
  await world.pass(pauseMs);
  expect(await shotCount()).toBe(3);
});
