import fc from "fast-check";
import { expect, test } from "vitest";
import { storyOf } from "./story";
import { turningPointOf } from "./turning-point";

const names = ["ada", "Bo"];
const [first, second, onlooker] = [0, 1, null].map((you) => ({ names, you }));
const sunk = { winner: 0, by: "sinking" };

/** Each player is `[hits, accuracy, luck, shots]`. */
function reviewOf(...players) {
  return { players: players.map(([hits, accuracy, luck, shots = 45]) => ({ hits, accuracy, luck, shots })) };
}

test("one game is told to its winner, its loser and an onlooker", () => {
  const review = reviewOf([17, 84.2, -0.6], [14, 70.8, 1.9]);
  expect([first, second, onlooker].map((audience) => storyOf(review, sunk, audience).sentence)).toEqual([
    "You won by 3 hits. You aimed better (accuracy 84 to 71), and they were luckier.",
    "You lost by 3 hits. They aimed better (accuracy 84 to 71), and you were luckier.",
    "ada won by 3 hits. ada aimed better (accuracy 84 to 71), and Bo was luckier.",
  ]);
});

test.each([
  [[17, 84, 3], [16, 71, 0], "both", "You won by 1 hit. You aimed better (accuracy 84 to 71), and were luckier too."],
  [
    [17, 84, 0.9],
    [15, 80, 0],
    "skill",
    "You won by 2 hits. You aimed better (accuracy 84 to 80), and luck was about even.",
  ],
  [[17, 60, 4], [15, 90, 0], "luck", "You won by 2 hits. They aimed better (accuracy 90 to 60), and you were luckier."],
  [
    [17, 79.6, 1],
    [15, 83.4, 0],
    "luck",
    "You won by 2 hits. Aim was about even (accuracy 80 to 83), and you were luckier.",
  ],
  [[17, 80, 0.4], [16, 79, -0.5], null, "You won by 1 hit. Aim was about even (accuracy 80 to 79), and so was luck."],
  [[17, 70, 0], [16, 80, 0], null, "You won by 1 hit. They aimed better (accuracy 80 to 70), and luck was about even."],
])("%j against %j is put down to %s", (winner, loser, verdict, sentence) => {
  expect(storyOf(reviewOf(winner, loser), sunk, first)).toEqual({ verdict, sentence });
});

test.each([
  [{ winner: 0, by: "resignation" }, first, "You were 4 hits ahead when they resigned."],
  [{ winner: 1, by: "timeout" }, first, "You were 4 hits ahead when you ran out of time."],
  [{ winner: 1, by: "timeout" }, onlooker, "Bo was 4 hits behind when ada ran out of time."],
  [{ winner: 1, by: null }, second, "You were 4 hits behind when the game stopped."],
  [{ winner: null, by: null }, onlooker, "ada was 4 hits ahead when the game stopped."],
])("an ending of %j is put down to neither skill nor luck", (ending, audience, margin) => {
  const { verdict, sentence } = storyOf(reviewOf([9, 90, 3], [5, 60, 0]), ending, audience);
  expect([verdict, sentence.slice(0, margin.length)]).toEqual([null, margin]);
});

test("a short game compares nobody, even when a fleet was sunk", () => {
  expect(storyOf(reviewOf([0, null, 0, 0], [0, null, 0, 0]), { winner: 0, by: "resignation" }, first).sentence).toBe(
    "You were level on hits when they resigned. Too few shots to tell skill from luck.",
  );
  expect(storyOf(reviewOf([17, 99, 9, 18], [0, 20, 0, 1]), sunk, first)).toEqual({
    verdict: null,
    sentence: "You won by 17 hits. Too few shots to tell skill from luck.",
  });
});

test("nobody is said to have aimed better or been luckier unless the figures say so", () => {
  const figure = (min, max) => fc.double({ min, max, noNaN: true });
  const player = fc.tuple(fc.nat(16), figure(60, 80), figure(-3, 3), fc.integer({ min: 5, max: 30 }));
  fc.assert(
    fc.property(player, player, (one, other) => {
      const { sentence } = storyOf(reviewOf(one, other), { winner: 0, by: "resignation" }, onlooker);
      const aimer = /(\w+) aimed better/.exec(sentence)?.[1];
      const lucky = sentence.includes("luckier too") ? aimer : /(\w+) was luckier/.exec(sentence)?.[1];
      const leadOf = (name, field) => (name === "ada" ? 1 : -1) * (one[field] - other[field]);
      if (aimer) expect(leadOf(aimer, 1)).toBeGreaterThan(3);
      if (lucky) expect(leadOf(lucky, 2)).toBeGreaterThan(0.89);
      if (sentence.includes("Aim was about even")) expect(Math.abs(leadOf("ada", 1))).toBeLessThan(4);
      expect(sentence.includes("Too few")).toBe(Math.min(one[3], other[3]) < 10);
    }),
    { seed: 1, numRuns: 500 },
  );
});

function raceOf(winChances) {
  const shots = winChances.slice(1).map((_, index) => ({ seat: index % 2, cell: `A${index + 1}`, result: "hit" }));
  return { ...reviewOf([17, 80, 0], [15, 80, 0]), shots, winChances };
}

test("the turning point is the largest swing since the winner was last behind", () => {
  const race = raceOf([0.5, 0.95, 0.4, 0.7, 0.8, 1]);
  expect([first, second].map((audience) => turningPointOf(race, 0, audience))).toEqual([
    { index: 2, sentence: "You hit at A3, and your chance to win rose from 40% to 70%." },
    { index: 2, sentence: "They hit at A3, and your chance to win fell from 60% to 30%." },
  ]);
});

test("a win from behind on time, and one with no swing, have no turning point", () => {
  expect(turningPointOf(raceOf([0.5, 0.9, 0.3]), 0, first)).toBeNull();
  expect(turningPointOf(raceOf([0.5, 0.53, 0.56]), 0, first)).toBeNull();
});
