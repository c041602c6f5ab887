import { expect, test, vi } from "vitest";
import { appraise } from "@/engine/review/judge-shot";
import { presets } from "@/engine/rules/rule-set";
import { reportShots } from "@/engine/rules/shot";
import { cellsOfFleet, south } from "@/engine/testing/fixtures";
import { newWorld, playShots, reasonOf } from "@/server/testing/world";

async function finishedMatch() {
  const world = await newWorld();
  const match = await world.newBattle();
  await playShots(match, ["F2", "A1", "F3"]);
  await match.players[1].api.match.resign(match);
  return { world, id: match.id, replay: world.visitor.replay };
}

test("what if plays on from any shot against the real fleet, in a match and in its record", async () => {
  const { id, replay } = await finishedMatch();
  const branch = { index: 2, cells: ["a1", "J10"] };
  const expected = appraise({ rules: presets.classic, shots: reportShots(south, ["F2", "A1", "J10"]) });
  expect(await replay.whatIf({ id, ...branch })).toEqual(expected);
  expect(await replay.whatIfRecord({ ...(await replay.export({ id })), ...branch })).toEqual(expected);
});

test("it refuses a shot that the game lacks, and cells that no hunt could have", async () => {
  const { id, replay } = await finishedMatch();
  const branches = [
    [3, []],
    [2, ["F2"]],
    [2, ["K1"]],
    [0, cellsOfFleet(south)],
  ];
  const reasons = branches.map(([index, cells]) => reasonOf(replay.whatIf({ id, index, cells })));
  expect(await Promise.all(reasons)).toEqual(["bad_input", "already_fired", "off_board", "bad_input"]);
});

test("one address has one question at the workers at a time", async () => {
  const { world, id, replay } = await finishedMatch();
  const { run } = world.runtime.workers;
  let [running, most] = [0, 0];
  vi.spyOn(world.runtime.workers, "run").mockImplementation((...call) => {
    running += 1;
    most = Math.max(most, running);
    return run(...call).finally(() => (running -= 1));
  });
  await Promise.all(["B2", "C3", "D4"].map((cell) => replay.whatIf({ id, index: 2, cells: [cell] })));
  expect(most).toBe(1);
});
