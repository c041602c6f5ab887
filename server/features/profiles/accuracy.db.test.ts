import { expect, test } from "vitest";
import { newWorld, playShots, sweep } from "@/server/testing/world";

test("accuracy by phase adds up to the review's, and is the same once it is stored", async () => {
  const world = await newWorld();
  const match = await world.newBattle();
  const ask = () => world.visitor.player.accuracy({ username: match.players[0].username });
  await playShots(match, sweep);
  expect(await ask()).toEqual({ history: [], phases: [], phaseMatches: 0 });

  await world.visitor.replay.review({ id: match.id });
  await world.finishJobs();
  const { history, phases } = await ask();
  expect(phases.map(({ phase, shots }) => [phase, shots])).toEqual([
    ["searching", 4],
    ["finishing", 12],
    ["last", 1],
  ]);
  expect(phases.reduce((sum, { accuracy, shots }) => sum + accuracy * shots, 0) / 17).toBeCloseTo(
    history[0].accuracy,
    3,
  );
  expect(await ask()).toEqual({ history, phases, phaseMatches: 1 });
});
