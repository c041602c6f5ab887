import { expect, test } from "vitest";
import { sinkFleet } from "@/engine/computer/self-play";
import { shooters } from "@/engine/computer/shoot";
import { seededRandom } from "@/engine/random";
import { leastHunts } from "@/engine/review/closeness";
import { reviewGame } from "@/engine/review/review";
import { presets } from "@/engine/rules/rule-set";
import { solverShot } from "@/engine/solver/solver-shot";
import { north } from "@/engine/testing/fixtures";
import { quickAnalyst } from "@/engine/testing/reviews";
import { loadMatch } from "@/server/core/matches/load-match";
import { gameOf } from "@/server/features/replays/export-records";
import { storeReview } from "@/server/features/reviews/stored-reviews";
import { newWorld } from "@/server/testing/world";
import { solverFlags } from "./flags";

test("whoever fires the solver's shots in eight ranked matches is flagged, and their careful opponent is not", async () => {
  const world = await newWorld();
  const players = [await world.newPlayer(), await world.newPlayer()];
  const hunts = [solverShot, shooters.captain].map((shooter) =>
    sinkFleet(presets.classic, shooter, north, seededRandom(1)).slice(0, 20),
  );
  const reviews = [];

  for (let played = 0; played < leastHunts; played += 1) {
    if (played === leastHunts - 1) expect(await solverFlags(world.runtime)).toEqual([]);
    const left = await players[0].api.anytime.leave({ rules: "classic", fleet: north, for: "link", ranked: true });
    const { matchId: id } = await players[1].api.anytime.take({ id: left.id, fleet: north });
    for (const [place, { api }] of players.entries())
      for (const [index, { cell }] of hunts[place].entries()) await api.match.hunt({ id, cell, index });
    const { you } = await players[1].api.match.resign({ id });
    const game = gameOf(await loadMatch(world.runtime, id));
    reviews[you] ??= await reviewGame(game, quickAnalyst);
    await storeReview(world.runtime, id, game, reviews[you]);
    await world.pass(61_000);
  }
  expect((await solverFlags(world.runtime)).map(({ id, aim, hunts: { length } }) => [id, aim, length])).toEqual([
    [players[0].id, 0, 8],
  ]);
});
