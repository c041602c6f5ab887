import { expect, test } from "vitest";
import { allCells } from "@/engine/rules/cell";
import { t } from "@/words/testing/english";
import { explain, explainSolver } from "./shot-words";

const shot = { cell: "D4", solverCell: "F7", solverChance: 0.41, bestChance: 0.5 };

test.each([
  [
    { chance: 0.06, aimCost: 0.43, grade: "mistake" },
    "D4 had 6% to hit, and the solver’s F7 had 41%. That cost 0.4 of a shot.",
  ],
  [
    { chance: 0.001, aimCost: 0.98, grade: "mistake" },
    "D4 had under 1% to hit, and the solver’s F7 had 41%. That cost 0.9 of a shot.",
  ],
  [
    { chance: 0, aimCost: 1, grade: "wasted" },
    "No ship could be at D4. The solver’s F7 had 41% to hit. That cost a whole shot.",
  ],
  [
    { chance: 0.5, aimCost: 0.05, grade: "good" },
    "D4 had 50% to hit, but the solver’s F7 (41%) makes for a shorter hunt. That cost 0.1 of a shot.",
  ],
  [{ chance: 0.38, aimCost: 0.02, grade: "best" }, "D4 had 38% to hit, and was about as good as the solver’s F7."],
])("a shot says what it cost: %j", (judged, text) => {
  expect(explain(t, { ...shot, ...judged })).toBe(text);
});

test("a likelier cell than the solver's is explained, and only then", () => {
  const withOdds = (odds) => ({ ...shot, chance: 0.06, odds: allCells.map((cell) => odds[cell] ?? 0) });
  expect(explainSolver(t, withOdds({ D4: 60, F7: 410, A2: 500 }))).toBe(
    "A2 was likelier (50%), but the solver looks further ahead.",
  );
  expect(explainSolver(t, withOdds({ D4: 60, F7: 410 }))).toBeNull();
});
