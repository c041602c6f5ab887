import { expect, test, vi } from "vitest";
import { matches } from "@/db/schema/matches";
import { reviews } from "@/db/schema/reviews";
import { gamesIn } from "@/engine/record/split-games";
import { analyst } from "@/engine/review/analyst";
import { reviewGame, reviewVersion } from "@/engine/review/review";
import { presets } from "@/engine/rules/rule-set";
import { north, south } from "@/engine/testing/fixtures";
import { priorities } from "@/server/runtime/tasks";
import { newWorld, playShots, reasonOf } from "@/server/testing/world";
import { reviewWhenIdle } from "./idle-reviews";
import { judgedAhead } from "./judge-ahead";
import { abandonedAfterMs } from "./review-in-workers";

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
    expect(await reasonOf(api.replay.whatIf({ id, index: 0, cells: [] }))).toBe("wrong_phase");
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

/** Holds every task back until `release` is called, and lists the priorities that they were given. */
function holdWorkers({ runtime }) {
  const { run } = runtime.workers;
  let release = null;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const spy = vi
    .spyOn(runtime.workers, "run")
    .mockImplementation((task, input) => released.then(() => run(task, input)));
  return { release, asked: () => spy.mock.calls.map(([, , { priority }]) => priority) };
}

test("whoever asks for many reviews gets one at a time, and a player's own match goes before it", async () => {
  const world = await newWorld();
  const [own, ...others] = [await shortMatch(world), await shortMatch(world), await shortMatch(world)];
  const { text } = await world.visitor.replay.export(own);
  const workers = holdWorkers(world);
  const giveBack = vi.fn();
  const keep = vi.spyOn(world.runtime.workers, "keep").mockReturnValue(giveBack);
  await Promise.all(
    ["A1", "B1", "C1"].map((cell) => world.visitor.replay.reviewRecord({ text: text.replace("A1x", cell) })),
  );
  await Promise.all(others.map(({ id }) => world.visitor.replay.review({ id })));
  await own.players[0].api.replay.review(own);
  await vi.waitUntil(() => workers.asked().length >= 3);
  expect(workers.asked().sort()).toEqual([priorities.review, priorities.review, priorities.ownReview]);
  expect([keep.mock.calls, giveBack.mock.calls]).toEqual([[[priorities.ownReview]], []]);
  workers.release();
  await world.finishJobs();
  expect(giveBack).toHaveBeenCalledOnce();
  for (const { id } of others)
    expect((await reviewed(() => world.visitor.replay.review({ id }))).shots).toHaveLength(3);
});

test("a review that nobody waits for any more is dropped", async () => {
  const world = await newWorld();
  const match = await shortMatch(world);
  const { text } = await world.visitor.replay.export(match);
  const workers = holdWorkers(world);
  await world.visitor.replay.reviewRecord({ text });
  await world.visitor.replay.review(match);
  await vi.waitUntil(() => workers.asked().length === 2);
  await world.pass(abandonedAfterMs);
  workers.release();
  await world.finishJobs();
  expect([workers.asked().length, await world.db.$count(reviews)]).toEqual([2, 0]);
});

test("a review whose worker failed, or that was made by an older method, is made again", async () => {
  const world = await newWorld();
  const { id } = await shortMatch(world);
  const ask = () => world.visitor.replay.review({ id });
  vi.spyOn(world.runtime.workers, "run").mockRejectedValueOnce(new Error("The worker hung."));
  await ask();
  await world.finishJobs();
  await world.pass(2000);
  await world.finishJobs();
  const { review } = await ask();
  expect(review.shots).toHaveLength(3);
  await world.db.update(reviews).set({ version: reviewVersion - 1, review: { ...review, shots: [] } });
  expect(await reviewed(ask)).toEqual(review);
});

test("a record from elsewhere gets the same review, and nothing is stored", async () => {
  const world = await newWorld();
  const { id } = await shortMatch(world);
  const { text } = await world.visitor.replay.export({ id });
  const imported = await reviewed(() => world.visitor.replay.reviewRecord({ text }));
  expect([await world.db.$count(matches), await world.db.$count(reviews)]).toEqual([1, 0]);
  expect(imported).toEqual({ ...(await reviewed(() => world.visitor.replay.review({ id }))), hiding: [null, null] });
  await expect(world.visitor.replay.reviewRecord({ text: `${text}Z9` })).rejects.toThrow(
    /^Line \d+: Z9 is off the board/,
  );
});

test("all of a player's records make one file, games with no shots among them", async () => {
  const world = await newWorld();
  const { players } = await shortMatch(world);
  for (const _ of [1, 2]) await world.beat(...players);
  const { text } = await world.visitor.replay.exportAll({ player: players[0].username });
  expect(Array.from(gamesIn(text), ({ ok }) => ok)).toEqual([true, true, true]);
});

/** Gives idle reviews a turn, and lists the matches that have a review after it. */
async function afterIdleTurn(world, isOn = true) {
  world.runtime.config.reviewsWhenIdle = isOn;
  await reviewWhenIdle(world.runtime);
  await world.finishJobs();
  return (await world.db.select().from(reviews)).map(({ matchId }) => matchId).toSorted();
}

test("members' matches are reviewed in idle time, the newest first, and guests' are not", async () => {
  const world = await newWorld();
  const older = await shortMatch(world);
  await world.pass(1000);
  const newer = await shortMatch(world);
  const guest = await world.newGuest();
  await guest.api.match.resign(await world.newComputerBattle(guest));

  expect(await afterIdleTurn(world)).toEqual([newer.id]);
  await afterIdleTurn(world);
  expect(await afterIdleTurn(world)).toEqual([older.id, newer.id].toSorted());
  const { accuracy } = await world.visitor.player.career({ username: older.players[0].username });
  expect(accuracy.matches).toBe(1);
  const later = await shortMatch(world);
  expect(await afterIdleTurn(world)).toContain(later.id);
});

test("an idle review waits for those that someone has asked for, and comes last at the workers", async () => {
  const world = await newWorld();
  const [asked] = [await shortMatch(world), await shortMatch(world)];
  const workers = holdWorkers(world);
  await world.visitor.replay.review(asked);
  world.runtime.config.reviewsWhenIdle = true;
  await reviewWhenIdle(world.runtime);
  workers.release();
  await world.finishJobs();
  expect(new Set(workers.asked())).toEqual(new Set([priorities.review]));
  expect(await afterIdleTurn(world)).toHaveLength(2);
  expect(workers.asked().at(-1)).toBe(priorities.idle);
});

test("a review that fails for good does not hold up the older ones", async () => {
  const world = await newWorld();
  const older = await shortMatch(world);
  await world.pass(1000);
  await shortMatch(world);
  const failing = vi.spyOn(world.runtime.workers, "run").mockRejectedValue(new Error("The worker hung."));
  for (const _ of [1, 2, 3]) {
    await afterIdleTurn(world);
    await world.pass(5000);
  }
  failing.mockRestore();
  expect(await afterIdleTurn(world)).toEqual([older.id]);
});

test("idle reviews can be turned off", async () => {
  const world = await newWorld();
  await shortMatch(world);
  expect(await afterIdleTurn(world, false)).toEqual([]);
});

test("shots that were judged while the match was on are not judged again, and the review is the same", async () => {
  const world = await newWorld();
  world.runtime.config.reviewsWhenIdle = true;
  const match = await world.newBattle();
  await playShots(match, ["F2", "A1", "F3"]);
  await vi.waitUntil(
    () => judgedAhead(world.runtime, { rules: presets.classic, shots: [{ cell: "F2", result: "hit" }] }, "F3"),
    { timeout: 50_000 },
  );
  const { shots } = await match.players[1].api.match.resign(match);
  const spy = vi.spyOn(world.runtime.workers, "run");
  const review = await reviewed(() => world.visitor.replay.review(match));
  const game = { rules: "classic", fleets: [north, south], shots, unlanded: [] };
  expect([judged([spy]), review]).toEqual([0, await reviewGame(game, analyst, [{ shown: [] }, { shown: [] }])]);
});
