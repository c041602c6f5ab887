import { expect, test } from "vitest";
import { levelNames } from "../computer/levels";
import { computerFleet } from "../computer/place";
import { playBattle, sinkFleet } from "../computer/self-play";
import { shooters } from "../computer/shoot";
import { seededRandom } from "../random";
import { makeRecord } from "../record/make-record";
import { parseRecord } from "../record/parse-game";
import { unfiredCells } from "../rules/open-cells";
import { cellsOf } from "../rules/placement";
import { openHits } from "../rules/position";
import { randomFleet } from "../rules/random-fleet";
import { presets, rulesNamed } from "../rules/rule-set";
import { reportShots } from "../rules/shot";
import { sum } from "../statistics";
import { enumerate } from "../testing/enumerate";
import { forAnyRules } from "../testing/fixtures";
import { spend, withinSteps } from "./budget";
import { goodCells } from "./good-cells";
import { costedOdds, oddsOf } from "./odds";
import { solverShot } from "./solver-shot";

test("on small boards, the odds are those of plain enumeration", () => {
  forAnyRules({ largest: 6, mostShips: 3 }, 60, (rules, random) => {
    const hunt = sinkFleet(rules, shooters.deckhand, randomFleet(rules, random), random);
    const position = { rules, shots: hunt.slice(0, Math.floor(random() ** 2 * hunt.length)) };
    const [odds, expected] = [oddsOf(position), enumerate(position)];
    expect([odds.fleets, Object.keys(odds.chances)]).toEqual([expected.fleets, Object.keys(expected.chances)]);
    for (const [cell, chance] of Object.entries(expected.chances)) expect(odds.chances[cell]).toBeCloseTo(chance, 9);
  });
});

test.each(["5:3,2,2,2,1,1", "5:2,2,2,1,1,1", "6:3,2,1,1:apart"])("so they are with more ships, under %s", (name) => {
  const [rules, random] = [rulesNamed(name), seededRandom(2)];
  const position = {
    rules,
    shots: sinkFleet(rules, shooters.deckhand, randomFleet(rules, random), random).slice(0, 13),
  };
  const [odds, expected] = [oddsOf(position), enumerate(position)];
  for (const [cell, chance] of Object.entries(expected.chances))
    expect(Math.abs(odds.chances[cell] - chance)).toBeLessThan(odds.exact ? 1e-9 : 0.02);
});

test("every level plays any rules legally to the end, and the game's record reads back", () => {
  forAnyRules({ largest: 8, mostShips: 6 }, 20, (rules, random) => {
    const level = levelNames[Math.floor(random() * levelNames.length)];
    const legally = (name) => (position) => {
      const cell = shooters[name](position, random);
      expect(unfiredCells(position)).toContain(cell);
      return cell;
    };
    const fleets = [computerFleet(level, rules, random), computerFleet("admiral", rules, random)];
    const shots = playBattle(rules, [legally(level), legally("admiral")], fleets, random);
    const game = { rules: rules.name, names: ["a", "b"], fleets, shots, unlanded: [], winner: shots.at(-1).seat };
    const whole = { ...game, by: "sinking", date: null, salts: [null, null] };
    expect(parseRecord(makeRecord(whole)).value).toEqual(whole);
  });
});

test("forty open hits, which no search could go through, still have odds and a shot", () => {
  const rules = rulesNamed("10:5,5,5,5,5,5,5,5,5,5");
  const fleet = randomFleet(rules, seededRandom(1));
  const position = {
    rules,
    shots: reportShots(
      fleet,
      fleet.flatMap((ship) => cellsOf(ship).slice(1)),
    ),
  };
  const { odds } = costedOdds(position, true);
  expect([openHits(position).length, odds.exact]).toEqual([40, false]);
  expect(sum(Object.values(odds.chances))).toBeCloseTo(10, 0);
  for (const shooter of [solverShot, shooters.admiral, shooters.nemesis])
    expect(unfiredCells(position)).toContain(shooter(position, seededRandom(1)));
});

test("a search that passes its budget gives up, and leaves no limit behind", () => {
  const search = (steps) => () => spend(steps) ?? "found";
  expect([withinSteps(5, search(5)), withinSteps(5, search(6)), search(1e12)()]).toEqual(["found", null, "found"]);
});

test("the helping hand lights the cells beside a hit, or a whole salvo", () => {
  const shots = [{ cell: "A1", result: "hit" }];
  expect(goodCells({ rules: presets.quick, shots }, 1).sort()).toEqual(["A2", "B1"]);
  expect(new Set(goodCells({ rules: presets.salvo, shots }, 5)).size).toBe(5);
});
