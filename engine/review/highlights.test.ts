import { expect, test } from "vitest";
import { scoresOfResult, scoresOfReview } from "./highlights";

const players = [
  { shots: 41, left: 2.5, aim: 9 },
  { shots: 41, left: 0, aim: 3 },
];

test("a comeback and a close finish are the winner's, whichever seat that is", () => {
  const review = { players, winChances: [0.52, 0.94, 0.3, 0] };
  expect(scoresOfReview(review, 1)).toEqual({ aim: 3, close: 2.5, comeback: expect.closeTo(0.06) });
});

test("an easy win is no comeback, no close finish and no upset", () => {
  const review = { players: [{ ...players[0], left: 20 }, players[1]], winChances: [0.52, 0.2, 0] };
  expect(scoresOfReview(review, 1)).toEqual({ aim: 3 });
  for (const gap of [null, 100, -5]) expect(scoresOfResult(41, gap)).toEqual({ short: 41 });
});
