import { expect, test } from "vitest";
import { presets } from "@/engine/rules/rule-set";
import { t } from "@/words/testing/english";
import { pick, seededRandom } from "../random";
import { indexOfCell } from "../rules/cell";
import { validateFleet } from "../rules/fleet";
import { cellsOf, covers } from "../rules/placement";
import { drawFleet, randomFleet } from "../rules/random-fleet";
import { reportShots } from "../rules/shot";
import { cellChances } from "../solver/belief";
import { sum } from "../statistics";
import { cellsOfFleet, north } from "../testing/fixtures";
import { habitText } from "./habit-text";
import { turningsOf } from "./history";
import { learnWeights } from "./learn-weights";
import { habitBelief, learnHabits } from "./model";
import { habitsBefore, nameHabits } from "./name-habits";
import { noHabits } from "./suspicions";
import { traitsOn } from "./traits";

const traits = traitsOn(10);
const { classic, russian } = presets;
const random = seededRandom(1);
const times = (count, make) => Array.from({ length: count }, make);
const keeping = (passes) => () =>
  drawFleet(classic, random, (berths) =>
    pick(
      berths.filter(({ placement }) => passes(placement)),
      random,
    ),
  );
const anyFleet = () => randomFleet(classic, random);
const fleet = validateFleet(classic, north).value;
const said = (history, rules = classic) => nameHabits(rules, history).map((habit) => t.text(habitText(habit)));

function until(passes) {
  return () => {
    for (;;) {
      const drawn = anyFleet();
      if (passes(drawn)) return drawn;
    }
  };
}

function expected(history, shots = []) {
  const { fresh, wounded } = habitBelief({ rules: classic, shots }, learnHabits(classic, history), noHabits(classic));
  const chances = cellChances(fresh, wounded);
  return (cell) => chances[indexOfCell(cell)];
}

test("it learns that a random player has no habit", () => {
  expect(times(40, () => learnWeights(times(10, anyFleet), 10)).filter(Boolean).length).toBeLessThanOrEqual(8);
  expect(times(200, () => said(times(20, anyFleet))).filter(({ length }) => length > 0).length).toBeLessThanOrEqual(10);
});

test("it learns a favourite corner", () => {
  const chanceAt = expected(
    times(
      10,
      until((ships) => ships.some((ship) => covers(ship, "J10"))),
    ),
  );
  expect(chanceAt("J10")).toBeGreaterThan(0.4);
  expect(chanceAt("A1")).toBeLessThan(0.1);
});

test("it learns a ship that never moves, and names it", () => {
  const history = times(
    10,
    keeping(({ ship, from, to }) => ship !== "destroyer" || (from === "C8" && to === "D8")),
  );
  expect(expected(history)("C8")).toBeGreaterThan(0.7);
  expect(said(history)[0]).toBe("A destroyer lies on C8-D8 in 10 of the last 10 matches.");
});

test("it expects a fleet again in a turning that it has not seen, and drops it at the first miss", () => {
  const turnings = turningsOf(fleet, 10).map((ships) => validateFleet(classic, ships).value);
  const [unseen, history] = [turnings[7], turnings.slice(0, 6)];
  const shots = reportShots(unseen, cellsOf(unseen[0]));
  expect(expected(history, shots)(unseen[4].from)).toBeGreaterThan(0.9);
  expect(expected(history, [...shots, { cell: unseen[1].from, result: "miss" }])(unseen[4].from)).toBeLessThan(0.6);
  expect(said(history)).toEqual([
    "An earlier fleet is used again, as it was or turned or mirrored, in 5 of the last 6 matches.",
  ]);
});

test("the newest fleets count most, and a habit that was given up is not named", () => {
  const [top, bottom] = [times(8, keeping(traits.top)), times(8, keeping(traits.bottom))];
  expect(expected([...top, ...bottom])("E8")).toBeGreaterThan(1.3 * expected([...bottom, ...top])("E8"));
  expect(said([...top, ...bottom.slice(0, 3)]).join()).not.toContain("top half");
});

test("whatever the past, the belief holds a whole fleet and rules out no open cell", () => {
  for (const history of [[], [fleet], times(30, () => fleet), times(10, keeping(traits.oneIn))]) {
    const { fresh } = habitBelief({ rules: classic, shots: [] }, learnHabits(classic, history), noHabits(classic));
    expect(sum(cellChances(fresh))).toBeCloseTo(cellsOfFleet(fleet).length, 6);
    expect(Math.min(...cellChances(fresh))).toBeGreaterThan(0);
  }
});

test.each([
  [keeping(traits.alongRim), "Every ship lies along the edge in 10 of the last 10 matches."],
  [keeping(traits.across), "Every ship lies across in 10 of the last 10 matches."],
  [
    keeping((ship) => ship.ship !== "destroyer" || traits.corner(ship)),
    "The destroyer touches a corner in 10 of the last 10 matches.",
  ],
])("a strong habit is named with its count: %#", (hider, text) => {
  expect(said(times(10, hider))).toContain(text);
});

test("a corner in 8 of 10 is named", () => {
  const hasCorner = (ships) => ships.some(traits.corner);
  const history = [
    ...times(
      2,
      until((ships) => !hasCorner(ships)),
    ),
    ...times(8, until(hasCorner)),
  ];
  expect(said(history)).toContain("A ship touches a corner in 8 of the last 10 matches.");
});

test("four matches name nothing, and five name a fleet that is used again, and only that", () => {
  const russianFleet = randomFleet(russian, random);
  expect(said(times(4, () => fleet))).toEqual([]);
  expect(said(times(5, () => fleet))).toEqual(["An earlier fleet is used again in 4 of the last 5 matches."]);
  expect(
    said(
      times(12, () => russianFleet),
      russian,
    ),
  ).toEqual(["An earlier fleet is used again in 11 of the last 12 matches."]);
});

test("a fleet is checked against the habits from before it", () => {
  const history = times(10, keeping(traits.across));
  const isKept = (next) => habitsBefore(classic, history, next).find(({ kind }) => kind === "across").isKept;
  expect([isKept(keeping(traits.across)()), isKept(keeping(traits.down)())]).toEqual([true, false]);
});
