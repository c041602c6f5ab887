import { expect, test } from "vitest";
import { seededRandom } from "../random";
import { rowOf } from "../rules/cell";
import { presets } from "../rules/rule-set";
import { reportShots } from "../rules/shot";
import { enumerate, latePosition } from "../testing/enumerate";
import { ships, waterOf } from "../testing/fixtures";
import { oddsOf } from "./odds";
import { isPossible } from "./possible";
import { solverShot } from "./solver-shot";

const rules = presets.classic;
const allFleets = 30_093_975_536;
const told = (result, ...cells) => cells.map((cell) => ({ cell, result }));

function expectAgreement(position) {
  const [odds, expected] = [oddsOf(position), enumerate(position)];
  expect(odds.fleets).toBe(expected.fleets);
  expect(Object.keys(odds.chances)).toEqual(Object.keys(expected.chances));
  for (const [cell, chance] of Object.entries(expected.chances)) expect(odds.chances[cell]).toBeCloseTo(chance, 12);
  expect(expected.chances[solverShot(position)]).toBeGreaterThan(0);
}

test("the empty board has the known counts", () => {
  const { fleets, chances } = oddsOf({ rules, shots: [] });
  expect(fleets).toBe(allFleets);
  const covering = ["A1", "A5", "C3", "E5"].map((cell) => Math.round(chances[cell] * allFleets));
  expect(covering).toEqual([2_407_483_864, 5_017_010_922, 5_539_435_704, 6_428_054_040]);
});

test("a first hit or miss leaves the known number of fleets", () => {
  const fleetsAfter = (result) => oddsOf({ rules, shots: told(result, "C3") }).fleets;
  expect([fleetsAfter("hit"), fleetsAfter("miss")]).toEqual([5_539_435_704, allFleets - 5_539_435_704]);
});

test.each([
  { sunk: 0, shots: 55 },
  { sunk: 1, shots: 48 },
  { sunk: 2, shots: 36 },
  { sunk: 3, shots: 20 },
  { sunk: 4, shots: 20 },
])("counts and chances agree with plain enumeration after %j", (stage) => {
  const random = seededRandom(stage.shots);
  for (let round = 0; round < 5; round += 1) expectAgreement(latePosition(rules, random, stage));
});

test("they agree where ships lie side by side, and the hits can be shared out in many ways", () => {
  const fleet = ships("carrier F10-J10, battleship B2-E2, cruiser B3-D3, submarine F1-F3, destroyer C4-D4");
  const southernWater = waterOf(fleet).filter((cell) => rowOf(cell) >= 6);
  const crowded = "F10 G10 H10 I10 J10 C2 C3 D3 D2 C4 E2 F2 E3 A2 C5 H1 H2 H3 H4 H5 H6 J3".split(" ");
  expectAgreement({ rules, shots: reportShots(fleet, [...crowded, ...southernWater]) });
});

test.each([
  ["a hit walled in", [...told("hit", "A1"), ...told("miss", "A2", "B1")]],
  ["two hits walled in and not sunk", [...told("hit", "A1", "B1"), ...told("miss", "A2", "B2", "C1")]],
  ["six hits far apart", told("hit", "A1", "C3", "E5", "G7", "I9", "J2")],
])("%s is impossible", (_, shots) => {
  expect(isPossible({ rules, shots })).toBe(false);
  expect(oddsOf({ rules, shots }).fleets).toBe(0);
});
