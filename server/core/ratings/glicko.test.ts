import { expect, test } from "vitest";
import { afterIdling, newRating, rate } from "./glicko";

const dayMs = 86_400_000;

test("Glickman's example", () => {
  const after = rate({ rating: 1500, deviation: 200, volatility: 0.06 }, [
    { opponent: { rating: 1400, deviation: 30 }, won: true },
    { opponent: { rating: 1550, deviation: 100 }, won: false },
    { opponent: { rating: 1700, deviation: 300 }, won: false },
  ]);
  expect(after.rating).toBeCloseTo(1464.05, 2);
  expect(after.deviation).toBeCloseTo(151.52, 2);
  expect(after.volatility).toBeCloseTo(0.06, 4);
});

test("deviation grows by whole weeks, up to that of a new player", () => {
  const settled = { rating: 1600, deviation: 50, volatility: 0.03 };
  expect(afterIdling(settled, 6.9 * dayMs)).toEqual(settled);
  expect(afterIdling(settled, 29 * dayMs).deviation).toBeCloseTo(51.075, 3);
  expect(afterIdling(settled, 9000 * dayMs).deviation).toBe(newRating.deviation);
});
