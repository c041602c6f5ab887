import { expect, test } from "vitest";
import { captainChoices } from "@/engine/computer/hunters";
import { t } from "@/words/testing/english";
import { seededRandom } from "../random";
import { judgeShot } from "../review/judge-shot";
import { presets, rulesNamed } from "../rules/rule-set";
import { reportShots } from "../rules/shot";
import { symmetriesOf, turnPlacement } from "../rules/symmetry";
import { oddsOf } from "../solver/odds";
import { mean } from "../statistics";
import { cellsOfFleet, north, ships } from "../testing/fixtures";
import { parHunts } from "./par";
import { huntPhaseOf } from "./phases";
import { generatedHunt, puzzlesIn } from "./puzzle";
import { themeOf, themes } from "./themes";
import { whyBetter } from "./why";

const fleet = ships("carrier A1-E1, battleship A3-D3, cruiser H5-H7, submarine I5-I7, destroyer A10-B10");
const after = (cells) => ({ rules: presets.classic, shots: reportShots(fleet, cells) });
const sunkBut = (spared) => cellsOfFleet(fleet.filter(({ ship }) => ship !== spared));

test.each([
  [["F8"], "gap", "searching"],
  [["H5", "I5"], "finishing", "finishing"],
  [["H5", "I5", "G5", "J5"], "touching", "finishing"],
  [sunkBut("destroyer"), "last", "last"],
  [sunkBut("carrier"), "gap", "last"],
])("position %#: its theme and its phase", (cells, theme, phase) => {
  expect([themeOf(after(cells)), huntPhaseOf(after(cells))]).toEqual([theme, phase]);
});

test.each([
  [sunkBut("carrier"), "E8", "J10", "The carrier fits over E8 in 8 ways, and over J10 in 2."],
  [
    [...sunkBut("destroyer"), "J9", "I10"],
    "E8",
    "J10",
    "The destroyer fits over E8 in 4 ways, and not at all over J10.",
  ],
  [[...sunkBut("carrier"), "B1"], "C1", "A1", "Whichever way the ship on B1 lies, it covers C1."],
  [
    [...sunkBut("cruiser").filter((cell) => !cell.startsWith("I")), "H5", "I5", "G5", "J5", "H4"],
    "H6",
    "I4",
    "No ship fits on both H5 and I5, so two ships touch there. Whichever way the ship on H5 lies, it covers H6.",
  ],
])("reason %# counts as a person would", (cells, best, other, sentence) => {
  const position = after(cells);
  expect(t.text(whyBetter(position, oddsOf(position).chances, best, other))).toBe(sentence);
});

test.each(["classic", "russian"])(
  "a %s puzzle has few right cells, fools the Captain, and agrees with a review",
  (name) => {
    const [rules, random] = [rulesNamed(name), seededRandom(5)];
    const found = Array.from({ length: 8 }, () => puzzlesIn(generatedHunt(rules, random), themes)).flat();
    expect(found.length).toBeGreaterThan(2);
    for (const { shots, best, tempting, chances } of found) {
      const position = { rules, shots };
      expect(oddsOf(position)).toMatchObject({ exact: true, chances });
      const top = Math.max(...Object.values(chances));
      expect(
        Object.keys(chances)
          .filter((cell) => chances[cell] >= 0.98 * top)
          .sort(),
      ).toEqual(best.toSorted());
      expect(best.length).toBeLessThanOrEqual(4);
      expect(mean(captainChoices(position).map((cell) => chances[cell]))).toBeLessThan(0.8 * top);
      expect(judgeShot(position, best.at(-1)).judgement).toMatchObject({ grade: "best", solverCell: best[0] });
      for (const cell of best)
        expect(t.text(whyBetter(position, chances, cell, tempting))).toMatch(/ in \d+ ways?, |Whichever way/);
    }
  },
);

test("par is the same however the fleet is turned", () => {
  const hunts = parHunts(presets.classic, north);
  expect(new Set(hunts).size).toBeGreaterThan(1);
  const turned = north.map((placement) => turnPlacement(placement, symmetriesOf(10)[3]));
  expect(parHunts(presets.classic, turned).sort()).toEqual(hunts.sort());
});
