import { expect, test } from "vitest";
import { seats } from "@/db/schema/matches";
import { phaseTotals } from "@/db/schema/phase-totals";
import { reviews } from "@/db/schema/reviews";
import { sum } from "@/engine/statistics";
import { reviewWhenIdle } from "@/server/features/reviews/idle-reviews";
import { newWorld, playShots, sweep } from "@/server/testing/world";

async function reviewedSweep() {
  const world = await newWorld();
  const match = await world.newBattle();
  await playShots(match, sweep);
  const ask = () => world.visitor.player.strength({ username: match.players[0].username });
  expect(await ask()).toEqual({ fleets: [], outdated: 0 });
  await world.visitor.replay.review(match);
  await world.finishJobs();
  return { world, ask, review: (await world.visitor.replay.review(match)).review };
}

const storedBy = ({ db }) =>
  Promise.all(
    [reviews, phaseTotals, seats].map((table) =>
      db
        .select()
        .from(table)
        .orderBy(table.seat ?? table.matchId),
    ),
  );

/** As an upgrade finds them, with figures that today's method would not give. */
async function makeOutdated({ db }) {
  await db.update(reviews).set({ version: 1, review: {} });
  await db.update(phaseTotals).set({ version: 0, aims: null });
  await db.update(seats).set({ reviewVersion: 0, accuracy: 1 });
}

test("strength is par and the aim of a whole hunt, and its phases add up to that aim", async () => {
  const { ask, review } = await reviewedSweep();
  const { par, aim } = review.players[0];
  const [{ phases, ...strength }] = (await ask()).fleets;
  expect(strength).toMatchObject({
    rules: ["classic", "streak"],
    par,
    shots: expect.closeTo(par + aim, 6),
    matches: 1,
  });
  expect(sum(phases.map(({ cost }) => cost))).toBeCloseTo(aim, 6);
});

test("a profile leaves out what an older method made, and has all of it made again", async () => {
  const { world, ask } = await reviewedSweep();
  const [strengths, stored] = [await ask(), await storedBy(world)];
  await makeOutdated(world);
  expect(await ask()).toEqual({ fleets: [], outdated: 1 });
  await world.finishJobs();
  expect([await ask(), await storedBy(world)]).toEqual([strengths, stored]);
});

test("what nobody opens is made again in idle time", async () => {
  const { world } = await reviewedSweep();
  const stored = await storedBy(world);
  await makeOutdated(world);
  world.runtime.config.reviewsWhenIdle = true;
  await reviewWhenIdle(world.runtime);
  await world.finishJobs();
  expect(await storedBy(world)).toEqual(stored);
});
