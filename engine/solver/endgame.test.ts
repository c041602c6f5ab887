import { expect, test } from "vitest";
import { allCells, indexOfCell } from "../rules/cell";
import { presets } from "../rules/rule-set";
import { reportShots } from "../rules/shot";
import { north } from "../testing/fixtures";
import { missesAfter } from "./endgame";
import { exactBelief } from "./exact";
import { solverShot } from "./solver-shot";

function onlyOpen(cells) {
  return {
    rules: presets.classic,
    shots: reportShots(
      north,
      allCells.filter((cell) => !cells.includes(cell)),
    ),
  };
}

test("play-outs count the misses to come", () => {
  // The destroyer lies on two of these five: four places. A second or fourth cell finds two of them at once.
  const position = onlyOpen(["J6", "J7", "J8", "J9", "J10"]);
  const misses = missesAfter(position, exactBelief(position), ["J6", "J7"].map(indexOfCell));
  expect(misses).toEqual([1.25, 1]);
  expect(["J7", "J8", "J9"]).toContain(solverShot(position));
});
