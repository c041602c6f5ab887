import { expect, test } from "vitest";
import { afterShots, battle } from "@/engine/testing/fixtures";
import { advanceFeed, isBehind, startFeed, timeIn } from "./feed";
import { viewOf } from "./testing/views";

const cells = ["A1", "J1", "B1"];
/** The view after each number of shots, fired a second apart. */
const views = [0, 1, 2, 3].map((count) =>
  viewOf(afterShots(battle(), cells.slice(0, count), count * 1000), { now: count * 1000 }),
);

function shot(index) {
  const { version, shots, turn, clock } = views[index + 1];
  return { type: "shot", version, index, shot: shots[index], turn, clock, at: 50 };
}
const view = (count) => ({ type: "view", view: views[count], at: 50 });
const beat = (count, away = []) => ({ type: "beat", version: views[count].version, now: views[3].now, away, at: 70 });
const after = (...events) => events.reduce(advanceFeed, startFeed(views[0]));

test("shots in order build the view that the server has", () => {
  const feed = after(shot(0), shot(1), shot(2));
  expect(feed.view).toEqual({ ...views[3], now: views[0].now });
  expect(isBehind(feed)).toBe(false);
});

test("a shot that arrives twice, or after a view that has it, is shown once", () => {
  expect(after(shot(0), shot(0)).view.shots).toEqual(views[1].shots);
  expect(after(view(2), shot(0), shot(1)).view).toEqual(views[2]);
});

test("a shot after a gap is not shown, and the feed is behind until a view fills the gap", () => {
  expect(after(shot(1)).view).toEqual(views[0]);
  expect(isBehind(after(shot(1)))).toBe(true);
  expect(isBehind(after(shot(1), view(1)))).toBe(true);
  expect(isBehind(after(shot(1), view(2)))).toBe(false);
});

test("an older view takes no shot off the board", () => {
  expect(after(shot(0), shot(1), view(1)).view.shots).toEqual(views[2].shots);
});

test("a beat or an answer with a newer version shows that a message was lost", () => {
  expect(isBehind(after(beat(0)))).toBe(false);
  expect(isBehind(after(beat(1)))).toBe(true);
  const answer = { type: "answer", version: views[1].version, at: 50 };
  expect(isBehind(after(answer))).toBe(true);
  expect(isBehind(after(answer, shot(0)))).toBe(false);
});

test("after the last shot, the feed is behind until the view with the result comes", () => {
  expect(isBehind(after({ ...shot(0), turn: null, clock: null }))).toBe(true);
});

test("the server's time is taken from each view, shot and beat", () => {
  expect([view(2), shot(0), beat(0)].map(timeIn).map(Date.parse)).toEqual([2000, 1000, 3000]);
});

test("a player is away until a beat says otherwise, or they fire", () => {
  expect(after(beat(0, [1]), shot(0)).away).toEqual([1]);
  expect(after(beat(0, [1]), shot(0), shot(1)).away).toEqual([]);
  expect(after(beat(0, [1]), beat(0)).away).toEqual([]);
});

test("a player who was away is known to have returned, until they go again", () => {
  expect(after(beat(0)).returned).toEqual([]);
  expect(after(beat(0, [1]), beat(0), beat(0)).returned).toEqual([1]);
  expect(after(beat(0, [0]), shot(0)).returned).toEqual([0]);
  expect(after(beat(0, [1]), beat(0), beat(0, [1])).returned).toEqual([]);
});

test("time is known to be given back also when a shot comes with it, and not when only the next turn starts", () => {
  function moved(seconds, shots = 0) {
    return {
      ...view(0),
      view: { ...views[shots], version: views[shots].version + seconds, downtimeMs: seconds * 1000 },
    };
  }
  expect(after(moved(80, 1)).timeGivenBack).toEqual({ ms: 80_000, index: 1 });
  expect(after(moved(80), moved(80)).timeGivenBack).toEqual({ ms: 80_000, index: 0 });
  expect(after(moved(2), moved(4)).timeGivenBack).toEqual({ ms: 4000, index: 0 });
  expect(after(view(0), view(1), shot(1)).timeGivenBack).toBeNull();
});

test("a kind of message from a newer server leaves the board alone", () => {
  expect(after({ type: "weather", at: 50 })).toEqual(after());
});
