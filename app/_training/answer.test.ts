import { expect, test } from "vitest";
import { allCells } from "@/engine/rules/cell";
import { ruleSets } from "@/engine/rules/rule-set";
import { answerToMistake, oddsText } from "./answer";

const position = { rules: ruleSets.classic, shots: [{ cell: "E5", result: "hit" }] };
const thousandths = { A1: 50, J10: 50, J1: 20, C5: 400, D5: 790, E4: 900, F5: 1000 };
const mistake = {
  cell: "A1",
  chance: 0.05,
  solverCell: "F5",
  solverChance: 1,
  bestChance: 1,
  odds: allCells.map((cell) => thousandths[cell] ?? 0),
};

test.each([
  ["F5", true, undefined, "F5 has 100% to hit."],
  ["E4", true, undefined, "E4 has 90% to hit. Better still, F5 has 100%."],
  ["D5", true, "Better", "D5 has 79% to hit. Better still, F5 has 100%."],
  ["C5", true, "Better", "C5 has 40% to hit. Better still, F5 has 100%."],
  ["J10", false, "No better", "F5 has 100% to hit, and J10 has 5%."],
  ["J1", false, "No better", "F5 has 100% to hit, and J1 has 2%."],
])("asked for a better cell than one with 5%%, the answer %s is judged against that", (cell, solved, title, odds) => {
  const answer = answerToMistake(position, mistake, cell);
  expect([answer.solved, answer.title, oddsText(answer)]).toEqual([solved, title, odds]);
});
