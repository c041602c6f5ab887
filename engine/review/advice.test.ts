import { expect, test } from "vitest";
import { sinkFleet } from "@/engine/computer/self-play";
import { shooters } from "@/engine/computer/shoot";
import { presets } from "@/engine/rules/rule-set";
import { allCells } from "../rules/cell";
import { fitsOf } from "../rules/fits";
import { openHits, shipsAfloat } from "../rules/position";
import { randomFleet } from "../rules/random-fleet";
import { replayShots, reportShots } from "../rules/shot";
import { cellsOfFleet, forAllRuleSets, russianFleet, ships, south } from "../testing/fixtures";
import { quickAnalyst } from "../testing/reviews";
import { adviceFor } from "./advice";
import { analyst } from "./analyst";
import { judgeShot } from "./judge-shot";
import { keyShotsOf } from "./key-shots";
import { reviewGame } from "./review";

const { classic, russian } = presets;
const fleet = ships("carrier A1-E1, battleship D5-D8, cruiser H5-H7, submarine I5-I7, destroyer A10-B10");
const allBut = (name) => cellsOfFleet(fleet.filter(({ ship }) => ship !== name));

test.each([
  [["D8", "D7", "D6", "D9"], "B4", [{ kind: "straying", hit: "D6" }]],
  [["D8", "D7", "D9"], "E7", [{ kind: "line", hits: ["D8", "D7"] }]],
  [["B1", "A2", "B4"], "A1", [{ kind: "finishing" }]],
  [["H5", "I5", "G5", "J5"], "H2", [{ kind: "touching", hits: ["H5", "I5"] }]],
  [["I10", "J9"], "J10", [{ kind: "wasted", tooLong: { ship: "destroyer" } }]],
  [
    [...allBut("destroyer"), "A10"],
    "F3",
    [
      { kind: "straying", hit: "A10" },
      { kind: "wasted", tooLong: null },
    ],
  ],
  [["F3", "G2"], "F2", [{ kind: "spacing", ship: { ship: "destroyer" } }]],
  [[...allBut("cruiser"), "B4", "B7"], "B5", [{ kind: "lastShip", ship: { ship: "cruiser" }, miss: "B4" }]],
  [[], "J10", [{ kind: "rim", ways: { overShot: 10 } }]],
  [[], "E5", []],
])("after %j, %s teaches %j", (earlier, cell, lessons) => {
  expect(judgeShot({ rules: classic, shots: reportShots(fleet, earlier) }, cell).lessons).toMatchObject(lessons);
});

test("where ships may not touch, a shot beside a wreck teaches that", () => {
  expect(judgeShot({ rules: russian, shots: reportShots(russianFleet, ["J10"]) }, "I9", true).lessons).toEqual([
    { kind: "cleared" },
  ]);
});

test("what a lesson says of a board is what a player would count on it", () => {
  forAllRuleSets((rules, random) => {
    const shots = sinkFleet(rules, shooters.bosun, randomFleet(rules, random), random);
    const position = { rules, shots: shots.slice(0, Math.floor(shots.length * random())) };
    const open = allCells.filter((cell) => position.shots.every((shot) => shot.cell !== cell));
    const fits = shipsAfloat(position).flatMap((ship) => fitsOf(position, ship));
    const waysOver = (cell) => fits.filter((cells) => cells.length > 1 && cells.includes(cell)).length;
    for (const cell of open.filter((_, index) => index % 9 === 0)) {
      const { lessons } = quickAnalyst.judge(position, cell);
      for (const { kind, ways, tooLong } of lessons) {
        if (!["wasted", "cleared"].includes(kind)) expect(openHits(position).length > 0, kind).toBe(!ways);
        if (ways) expect(ways).toMatchObject({ overShot: waysOver(cell), overBetter: waysOver(ways.better) });
        if (tooLong) expect(fits.filter((cells) => cells.includes(cell))).toEqual([]);
      }
    }
  }, 30);
});

const shot = (aimCost, ...lessons) => ({ seat: 0, aimCost, lessons });

test("the advice is the lesson that cost most, with its worst shot, and there is none for little", () => {
  const [rim, stray] = [{ kind: "rim" }, { kind: "straying" }];
  const shots = [shot(0.9, stray), shot(0.3, rim), shot(0.5, rim), shot(0.4, rim), { ...shot(1, stray), seat: 1 }];
  expect(adviceFor(shots, 0)).toEqual({ lesson: rim, shots: 3, cost: expect.closeTo(1.2, 9), example: 2 });
  expect(adviceFor(shots.slice(0, 3), 0)).toBeNull();
});

test("the key shots are in order, and have the advice's example", async () => {
  // The first player hits the carrier at F4 and F5, and then wanders off.
  const cells = ["F4", "I10", "F5", "J9", "A10", "J10", "J10", "J1", "J5", "E6", "A5", "E7", "C10"];
  const game = {
    rules: "classic",
    winner: 1,
    by: "resignation",
    shots: replayShots(classic, [south, south], cells),
    unlanded: [],
  };
  const review = await reviewGame(game, analyst);
  const advice = adviceFor(review.shots, 0);
  const keyShots = keyShotsOf(game, review, 0);
  expect(advice.lesson.kind).toBe("straying");
  expect(keyShots).toContainEqual({ kind: "advice", index: advice.example, advice });
  expect(keyShots.map(({ index }) => index)).toEqual(
    [...new Set(keyShots.map(({ index }) => index))].sort((one, other) => one - other),
  );
});
