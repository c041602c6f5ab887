import { expect, test, vi } from "vitest";
import { matches } from "@/db/schema/matches";
import { reviews } from "@/db/schema/reviews";
import { splitGames } from "@/engine/record/split-games";
import { reviewVersion } from "@/engine/review/review";
import { newWorld, playShots, reasonOf } from "@/server/testing/world";
import { claimMs } from "./review-match";
import { jobFor } from "./review-queue";

async function shortMatch(world) {
  const match = await world.newBattle();
  await playShots(match, ["F2", "A1", "F3"]);
  await match.players[1].api.match.resign(match);
  return match;
}

function reviewed(ask) {
  return vi.waitUntil(async () => (await ask()).review, { timeout: 50_000 });
}

const judged = (spies) => spies.flatMap(({ mock }) => mock.calls).filter(([task]) => task.name === "judgeShot").length;

test("a live match has no review and no record, also for its players", async () => {
  const world = await newWorld();
  const { id, players } = await world.newBattle();
  for (const api of [world.visitor, players[0].api]) {
    for (const verb of ["review", "export"]) expect(await reasonOf(api.replay[verb]({ id }))).toBe("wrong_phase");
    expect((await api.replay.exportAll({ player: players[0].username })).text).toBe("");
  }
});

test("a review is made once, however many ask on however many processes, and counts on the profile", async () => {
  const world = await newWorld();
  const { id, players } = await shortMatch(world);
  const processes = [world.runtime, await world.newProcess()];
  const spies = processes.map(({ workers }) => vi.spyOn(workers, "run"));
  const askers = [0, 1, 0, 1].map((index) => world.callerFor(null, processes[index]));
  expect(await askers[0].replay.review({ id })).toEqual({ state: "working", done: 0, total: 3 });
  const [review] = await Promise.all(askers.map((api) => reviewed(() => api.replay.review({ id }))));
  expect(judged(spies)).toBe(3);
  const { accuracy } = await world.visitor.player.career({ username: players[0].username });
  expect(accuracy).toEqual({ matches: 1, mean: expect.closeTo(review.players[0].accuracy, 3) });
});

test("a review by an older method, or whose maker died, is made again", async () => {
  const world = await newWorld();
  const { id } = await shortMatch(world);
  const ask = () => world.visitor.replay.review({ id });
  await world.db
    .insert(reviews)
    .values({ matchId: id, version: reviewVersion, shotsJudged: 2, claimedUntil: world.runtime.now() + claimMs });
  expect(await ask()).toEqual({ state: "working", done: 2, total: 3 });
  expect(jobFor(world.runtime, id)).toBeUndefined();
  await world.pass(claimMs);
  const review = await reviewed(ask);
  await world.db.update(reviews).set({ version: reviewVersion - 1, review: { ...review, shots: [] } });
  expect(await reviewed(ask)).toEqual(review);
});

test("a record from elsewhere gets the same review, and nothing is stored", async () => {
  const world = await newWorld();
  const { id } = await shortMatch(world);
  const { text } = await world.visitor.replay.export({ id });
  const imported = await reviewed(() => world.visitor.replay.reviewRecord({ text }));
  expect([await world.db.$count(matches), await world.db.$count(reviews)]).toEqual([1, 0]);
  expect(imported).toEqual(await reviewed(() => world.visitor.replay.review({ id })));
  await expect(world.visitor.replay.reviewRecord({ text: `${text}Z9` })).rejects.toThrow(
    /^Line \d+: Z9 is off the board/,
  );
});

test("all of a player's records make one file, games with no shots among them", async () => {
  const world = await newWorld();
  const { players } = await shortMatch(world);
  for (const _ of [1, 2]) await world.beat(...players);
  const { text } = await world.visitor.replay.exportAll({ player: players[0].username });
  expect(splitGames(text).value).toHaveLength(3);
});
