import { expect, test } from "vitest";
import { sinkFleet } from "@/engine/computer/self-play";
import { shooters } from "@/engine/computer/shoot";
import { rankedRules } from "@/engine/ladder";
import { presets } from "@/engine/rules/rule-set";
import { allCells, indexOfCell } from "../rules/cell";
import { randomFleet } from "../rules/random-fleet";
import { rulesNamed } from "../rules/rule-set";
import { reportShots } from "../rules/shot";
import { exactBelief } from "../solver/exact";
import { listFleets } from "../solver/list-fleets";
import { solverShot } from "../solver/solver-shot";
import { surveyOf } from "../solver/survey";
import { sum } from "../statistics";
import { forAllRuleSets, north } from "../testing/fixtures";
import { aimCosts } from "./aim-cost";
import { cellMeasures } from "./cell-measures";
import { formMeasures } from "./form";
import { modelFor } from "./model";
import { countedMisses, meanMisses, outlookOf } from "./outlook";
import { fleetCount, positionMeasures } from "./position-measures";
import { forecastsOf, winChances } from "./race";

const { classic } = presets;

/** The destroyer of `north`, on J9 and J10, is all that is left. */
function onlyOpen(cells, later = []) {
  const shots = reportShots(north, [...allCells.filter((cell) => !cells.includes(cell)), ...later]);
  return { rules: classic, shots };
}

test.each(rankedRules.map(rulesNamed))(
  "the $name weights belong to today's measures, and an empty board needs par",
  (rules) => {
    const { misses, spread, cost, form, par } = modelFor(rules);
    const survey = surveyOf({ rules, shots: [] });
    const inputs = [positionMeasures(survey), positionMeasures(survey), cellMeasures(survey)(0), formMeasures([], {})];
    expect([misses, spread, cost, form].map(({ direct }) => direct.length)).toEqual(inputs.map(({ length }) => length));
    const outlook = outlookOf(survey);
    expect(outlook.hits + meanMisses(outlook)).toBeCloseTo(par, 9);
  },
);

test("near the end, the misses to come are counted", () => {
  // It has three places. Only one of them can be found with no miss, and the others take one each.
  const outlook = outlookOf(surveyOf(onlyOpen(["J7", "J8", "J9", "J10"])));
  expect(outlook).toMatchObject({ hits: 2 });
  expect(outlook.misses).toEqual([1 / 3, 2 / 3]);
});

test("an outlook is a distribution, and the list of fleets agrees with their count", () => {
  forAllRuleSets((rules, random) => {
    const shots = sinkFleet(
      rules,
      random() < 0.3 ? shooters.deckhand : shooters.bosun,
      randomFleet(rules, random),
      random,
    );
    const position = { rules, shots: shots.slice(0, Math.floor(shots.length * (0.6 + 0.4 * random()))) };
    const survey = surveyOf(position);
    const { misses } = outlookOf(survey);
    expect(sum(misses)).toBeCloseTo(1, 9);
    expect(Math.min(...misses)).toBeGreaterThanOrEqual(0);
    if (countedMisses(survey))
      expect(listFleets(position, survey.belief)).toHaveLength(
        Math.round(fleetCount({ position, belief: exactBelief(position) })),
      );
  }, 40);
});

test("the solver's cell costs nothing, and no cell costs more than its chance of a miss", () => {
  forAllRuleSets((rules, random) => {
    const shots = sinkFleet(rules, shooters.captain, randomFleet(rules, random), random);
    const survey = surveyOf({ rules, shots: shots.slice(0, Math.floor(shots.length * random())) });
    const solverCell = solverShot(survey.position);
    const costAt = aimCosts(survey, solverCell);
    expect(costAt(solverCell)).toBe(0);
    for (const cell of allCells) {
      expect(costAt(cell)).toBeGreaterThanOrEqual(0);
      expect(costAt(cell)).toBeLessThanOrEqual(1 - survey.chances[indexOfCell(cell)]);
    }
  }, 30);
});

test("on an empty board, the solver's mirror images cost nothing, and a corner costs more than the rim", () => {
  const survey = surveyOf({ rules: classic, shots: [] });
  const costAt = aimCosts(survey, "E5");
  expect(Math.max(...["F5", "E6", "F6"].map(costAt))).toBeCloseTo(0, 6);
  expect(costAt("A1")).toBeGreaterThan(costAt("A5"));
  expect(costAt("A5")).toBeGreaterThan(costAt("D4"));
});

test("a race near its end is counted, a tie goes to the first player, and a sure hit moves nothing", () => {
  const noSlips = { ...modelFor(classic), form: { direct: [], hidden: [], output: [] } };
  const outlook = (hits, misses) => ({ hits, openHits: 0, misses });
  const shot = (chance) => ({ chance, aimCost: 0 });
  // The first has an even chance at one cell, and is then sure of two. The second is sure of all three.
  const first = {
    choices: [shot(0.5), shot(1), shot(1)],
    outlooks: [outlook(3, [0.5, 0.5]), ...[2, 1, 0].map((hits) => outlook(hits, [1]))],
  };
  const second = { choices: [shot(1), shot(1)], outlooks: [3, 2, 1].map((hits) => outlook(hits, [1])) };
  const forecasts = [first, second].map((hunt) => forecastsOf(noSlips, hunt));
  expect(winChances(forecasts, [0, 1, 0, 1, 0])).toEqual([expect.closeTo(0.5, 9), 1, 1, 1, 1, 1]);
  expect(winChances(forecasts.toReversed(), [])).toEqual([1]);
});
