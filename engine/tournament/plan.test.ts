import { expect, test } from "vitest";
import { estimatedMinutes, suggestPlan } from "./plan";

test.each([
  [6, 60, "roundRobin"],
  [16, 60, "swiss"],
  [64, 30, "arena"],
  [2, 60, "arena"],
])("%i players with %i minutes get a %s", (players, minutes, format) => {
  expect(suggestPlan(players, minutes, { clock: "fast", size: 10 }).format).toBe(format);
});

test("what is suggested fits the time there is", () => {
  for (const clock of ["fast", "standard", "relaxed"]) {
    for (const minutes of [30, 45, 60, 90, 180]) {
      for (let players = 2; players <= 256; players += 1) {
        expect(
          estimatedMinutes(suggestPlan(players, minutes, { clock, size: 10 }), players, { clock, size: 10 }),
        ).toBeLessThanOrEqual(minutes);
      }
    }
  }
});
