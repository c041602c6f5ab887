import { expect, test } from "vitest";
import { t } from "@/words/testing/english";
import { storyText, turningPointText } from "./story-words";

const names = ["ada", "Bo"];
const readers = [0, 1, null].map((you) => ({ names, you }));
const sunk = { winner: 0, by: "sinking" };

/** Each player is `[shots, left, aim]`. */
function reviewOf(...players) {
  return { players: players.map(([shots, left, aim]) => ({ shots, left, aim, hits: 8, reading: 0 })) };
}

test("one game is told to its winner, its loser and an onlooker", () => {
  expect(readers.map((reader) => storyText(t, reviewOf([40, 0, 9], [39, 4.2, 4.1]), sunk, reader))).toEqual([
    "You won by about 3 shots. They aimed better by 5 shots, but you were luckier by 8.",
    "You lost by about 3 shots. You aimed better by 5 shots, but they were luckier by 8.",
    "ada won by about 3 shots. Bo aimed better by 5 shots, but ada was luckier by 8.",
  ]);
});

test.each([
  [[17, 0, 0.8], [0, 43.9, 0], sunk, "You won by about 27 shots. They got too few shots to compare aim."],
  [
    [44, 1, 7],
    [15, 38, 2],
    { winner: 0, by: "timeout" },
    "They ran out of time. You had fired 44 shots, and they had fired 15. Hunts of such different lengths cannot be compared.",
  ],
  [[40, 0, 2], [39, 7.2, 4.1], sunk, "You won by about 6 shots. Of those, 2 came from aim and 4 from luck."],
  [[40, 0, 2], [41, 0, 9], sunk, "You won by 1 shot. They were luckier by 6 shots, but you aimed better by 7."],
  [[40, 0, 0], [39, 9, 0], sunk, "You won by about 8 shots. That came from luck, as aim was about even."],
  [[40, 0, 5], [40, 0, 5], sunk, "Both hunts took 40 shots. You fired first, and that decided it."],
  [
    [20, 20, 1],
    [20, 29, 10],
    { winner: 0, by: "resignation" },
    "They resigned. You were about 9 shots ahead. That came from aim, as luck was about even.",
  ],
  [[20, 20, 1], [20, 29, 5], { winner: 1, by: "timeout" }, "You ran out of time. You were about 9 shots ahead."],
  [
    [45, 0, 5],
    [3, 41, 0],
    { winner: 0, by: "timeout" },
    "They ran out of time. You had sunk their whole fleet in 45 shots, and they had fired 3.",
  ],
  [
    [45, 0, 5],
    [3, 41, 0],
    { winner: 1, by: "resignation" },
    "You resigned. You had sunk their whole fleet in 45 shots, and they had fired 3.",
  ],
  [[20, 20, 1], [20, 20.2, 1], { winner: null, by: null }, "The game stopped early. The two hunts were about level."],
  [
    [0, 43.9, 0],
    [0, 43.9, 0],
    { winner: 0, by: "resignation" },
    "They resigned. Too few shots to tell skill from luck.",
  ],
])("%j against %j, ending in %j", (own, other, ending, text) => {
  expect(storyText(t, reviewOf(own, other), ending, readers[0])).toBe(text);
});

test("a turning point says what happened, why that mattered, and how far it moved the reader's chance", () => {
  const review = { shots: [{ seat: 0, cell: "C4", result: "hit", chance: 0.18, luck: 5.4, aimCost: 0.1 }] };
  const turn = { index: 0, winner: 0, before: 0.4, after: 0.7, cause: { kind: "found" } };
  expect(turningPointText(t, review, turn, readers[1])).toBe(
    "They hit at C4. It found a new ship at a chance of 18%, which saved about 5 shots. Your chance to win fell from 60% to 30%.",
  );
});

test("reading is told apart from luck, and each part goes to whoever it favoured", () => {
  const review = reviewOf([25, 0, 5], [24, 22, 3]);
  review.players[0].reading = 19.8;
  expect(readers.map((reader) => storyText(t, review, sunk, reader))).toEqual([
    "You won by about 21 shots. Reading their habits put you 20 shots ahead. By the odds for a random fleet, they aimed better by 2 shots. You were luckier by 3 shots.",
    "You lost by about 21 shots. Reading your habits put them 20 shots ahead. By the odds for a random fleet, you aimed better by 2 shots. They were luckier by 3 shots.",
    "ada won by about 21 shots. Reading Bo’s habits put ada 20 shots ahead. By the odds for a random fleet, Bo aimed better by 2 shots. ada was luckier by 3 shots.",
  ]);
});
