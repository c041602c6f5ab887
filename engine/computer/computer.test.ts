import { describe, expect, test } from "vitest";
import { seededRandom } from "@/engine/random";
import { allCells, depthOf } from "@/engine/rules/cell";
import { validateFleet } from "@/engine/rules/fleet";
import { clearedCells } from "@/engine/rules/position";
import { randomFleet } from "@/engine/rules/random-fleet";
import { presets } from "@/engine/rules/rule-set";
import { reportShots } from "@/engine/rules/shot";
import { solverShot } from "@/engine/solver/solver-shot";
import { cellsOfFleet, forAllRuleSets, ships } from "@/engine/testing/fixtures";
import { levelNames } from "./levels";
import { computerFleet } from "./place";
import { sinkFleet } from "./self-play";
import { shooters, shooterWith } from "./shoot";

const { classic, russian } = presets;
const fromBosunUp = levelNames.slice(1);

function meanShots(rules, shooter, games, place = randomFleet) {
  const [forFleets, forShots] = [seededRandom(1), seededRandom(2)];
  const lengths = Array.from(
    { length: games },
    () => sinkFleet(rules, shooter, place(rules, forFleets), forShots).length,
  );
  return lengths.reduce((sum, length) => sum + length) / games;
}

describe.each(levelNames)("the %s", (level) => {
  test("places a legal fleet, and sinks one without firing at a cell twice", () => {
    forAllRuleSets((rules, random) => {
      const fleet = computerFleet(level, rules, random);
      expect(validateFleet(rules, fleet).ok).toBe(true);
      const cells = sinkFleet(rules, shooters[level], fleet, random).map(({ cell }) => cell);
      expect(new Set(cells).size).toBe(cells.length);
    }, 9);
  });

  test("fires the same shots at different fleets for as long as the answers are the same", () => {
    const games = [1, 2].map((seed) =>
      sinkFleet(classic, shooters[level], randomFleet(classic, seededRandom(seed)), seededRandom(9)),
    );
    const parting = games[0].findIndex((report, index) => JSON.stringify(report) !== JSON.stringify(games[1][index]));
    expect(games[0][parting].cell).toBe(games[1][parting].cell);
  });
});

test.each(fromBosunUp)("the %s goes on after a hit whose neighbour has sunk", (level) => {
  const shots = reportShots(ships("cruiser A1-C1, destroyer A2-B2"), ["A1", "A2", "B2"]);
  for (let seed = 0; seed < 5; seed += 1)
    expect(["B1", "C1"]).toContain(shooters[level]({ rules: classic, shots }, seededRandom(seed)));
});

test.each(fromBosunUp)("under Russian rules, the %s never fires where no ship may be", (level) => {
  const random = seededRandom(3);
  for (let game = 0; game < 5; game += 1) {
    const shots = sinkFleet(russian, shooters[level], randomFleet(russian, random), random);
    for (const [index, { cell }] of shots.entries())
      expect(clearedCells({ rules: russian, shots: shots.slice(0, index) })).not.toContain(cell);
  }
  const wounded = reportShots(ships("battleship C9-F9"), ["D9", "E9"]);
  expect(["C9", "F9"]).toContain(shooters[level]({ rules: russian, shots: wounded }, random));
});

// Streak differs from classic only in whose turn it is, and Nemesis has no fixed strength.
test.each([classic, russian])("the levels are in order of strength under $name rules", (rules) => {
  const means = levelNames.slice(0, -1).map((level) => meanShots(rules, shooters[level], 60));
  expect(means).toEqual(means.toSorted((one, other) => other - one));
});

test("the Admiral sees through a fleet on the rim, which the solver does not", () => {
  const rim = () => ships("carrier B1-F1, battleship J3-J6, cruiser A4-A6, submarine C10-E10, destroyer H10-I10");
  expect(meanShots(classic, shooters.admiral, 10, rim)).toBeLessThan(meanShots(classic, solverShot, 1, rim) - 5);
});

test("the Admiral varies its opening", () => {
  const openings = Array.from({ length: 40 }, (_, seed) =>
    shooters.admiral({ rules: classic, shots: [] }, seededRandom(seed)),
  );
  expect(new Set(openings).size).toBeGreaterThan(12);
});

test("the Admiral's ships favour neither the rim nor the middle", () => {
  const random = seededRandom(4);
  const cells = Array.from({ length: 2000 }, () => cellsOfFleet(computerFleet("admiral", classic, random))).flat();
  expect(cells.filter((cell) => depthOf(cell, 10) === 0).length / cells.length).toBeCloseTo(0.36, 1);
});

test.each([
  "carrier C5-G5, battleship D6-G6, cruiser B7-B9, submarine H2-H4, destroyer A1-B1",
  "carrier J6-J10, battleship F10-I10, cruiser G1-G3, submarine I1-I3, destroyer C5-D5",
])("the Admiral cannot be farmed with %s", (text) => {
  expect(meanShots(classic, shooters.admiral, 40, () => ships(text))).toBeLessThan(50);
});

test.each([classic, russian])("Nemesis sinks a $name fleet that it has seen with hardly a miss", (rules) => {
  const fleet = randomFleet(rules, seededRandom(5));
  const nemesis = shooterWith("nemesis", rules, [fleet, fleet, fleet]);
  expect(meanShots(rules, nemesis, 3, () => fleet)).toBeLessThan(cellsOfFleet(fleet).length + 2);
  expect(meanShots(rules, nemesis, 5)).toBeLessThan(rules.mayTouch ? 55 : 65);
});

test("Nemesis hides away from where its opponent fires early", () => {
  const random = seededRandom(6);
  const topRows = allCells.slice(0, 30);
  const inTopRows = (hunts) =>
    Array.from({ length: 50 }, () => cellsOfFleet(computerFleet("nemesis", classic, random, hunts)))
      .flat()
      .filter((cell) => topRows.includes(cell)).length;
  expect(inTopRows([topRows, topRows])).toBeLessThan(inTopRows([]) / 3);
});
