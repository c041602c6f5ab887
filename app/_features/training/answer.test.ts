import { expect, test } from "vitest";
import { allCells } from "@/engine/rules/cell";
import { presets } from "@/engine/rules/rule-set";
import { t } from "@/words/testing/english";
import { answerToMistake } from "./answer";

const position = { rules: presets.classic, shots: [{ cell: "E5", result: "hit" }] };
const thousandths = { A1: 50, J10: 50, J1: 20, C5: 400, D5: 790, E4: 900, F5: 1000 };
const hundredths = { A1: 60, J10: 58, J1: 70, C5: 30, D5: 16, E4: 6, F5: 0 };
const mistake = {
  cell: "A1",
  chance: 0.05,
  aimCost: 0.6,
  grade: "mistake",
  solverCell: "F5",
  solverChance: 1,
  bestChance: 1,
  odds: allCells.map((cell) => thousandths[cell] ?? 0),
  costs: allCells.map((cell) => hundredths[cell] ?? 100),
};

test.each([
  ["F5", true, undefined, "and was the solver’s choice."],
  ["E4", true, undefined, "That cost 0.1 of a shot."],
  ["D5", true, "Better", "That cost 0.2 of a shot."],
  ["C5", true, "Better", "That cost 0.3 of a shot."],
  ["J10", false, "No better", "That cost 0.6 of a shot."],
  ["J1", false, "No better", "That cost 0.7 of a shot."],
])(
  "asked for a better cell than one that cost 0.6, the answer %s is judged against that",
  (cell, solved, title, cost) => {
    expect(answerToMistake(t, position, mistake, cell)).toMatchObject({
      solved,
      title,
      figures: expect.stringContaining(cost),
    });
  },
);
