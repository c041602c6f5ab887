import { expect, test } from "vitest";
import { sinkFleet } from "@/engine/computer/self-play";
import { shooters } from "@/engine/computer/shoot";
import { seededRandom } from "../random";
import { allCells } from "../rules/cell";
import { randomFleet } from "../rules/random-fleet";
import { presets } from "../rules/rule-set";
import { replayShots, reportShots } from "../rules/shot";
import { oddsOf } from "../solver/odds";
import { mayHoldShip } from "../solver/possible";
import { solverShot } from "../solver/solver-shot";
import { cellsOfFleet, forAllRuleSets, north, russianFleet, south, waterOf } from "../testing/fixtures";
import { analyst } from "./analyst";
import { chanceOf, gradeOf, inHundredths, judgementAt, qualityOf } from "./grade";
import { effortPerPlayer } from "./judge-hunt";
import { appraise, judgeShot } from "./judge-shot";
import { reviewGame } from "./review";

const rules = presets.classic;

const reviewOfShots = (anyRules, shots, by = analyst) => reviewGame({ rules: anyRules.name, shots, unlanded: [] }, by);

test("grades follow the cost", () => {
  expect([0, 0.049, 0.05, 0.149, 0.15, 0.35, 0.999, 1].map((cost) => gradeOf(inHundredths(cost)))).toEqual([
    "best",
    "best",
    "good",
    "good",
    "inaccuracy",
    "mistake",
    "mistake",
    "wasted",
  ]);
});

test("any open cell is judged as a shot at it would have been", () => {
  const position = { rules, shots: reportShots(south, ["I10", "J9", "E5", "F5"]) };
  const appraisal = appraise(position);
  for (const cell of ["J10", "F4", "G5", "A1", "C7"]) {
    const { grade, aimCost, chance } = judgeShot(position, cell).judgement;
    expect(judgementAt(appraisal, cell)).toMatchObject({
      grade,
      aimCost: expect.closeTo(aimCost, 1),
      chance: expect.closeTo(chance, 2),
    });
  }
});

test("the board shows each chance rounded once", () => {
  const shots = sinkFleet(rules, solverShot, south, seededRandom(1));
  for (const [index, { cell }] of shots.slice(12).entries()) {
    const position = { rules, shots: shots.slice(0, index + 12) };
    const { judgement } = judgeShot(position, cell);
    expect(chanceOf(judgement, cell)).toBe(judgement.chance);
    for (const [other, chance] of Object.entries(oddsOf(position).chances)) {
      // A chance of exactly 7.5% is as near to 7 as to 8.
      expect(Math.abs(Math.round(100 * chanceOf(judgement, other)) - 100 * chance), other).toBeLessThan(0.5 + 1e-6);
    }
  }
});

test("the solver's own shots are all best, also where another cell is likelier", () => {
  const shots = sinkFleet(rules, solverShot, south, seededRandom(1));
  const judged = shots
    .slice(8)
    .map(({ cell }, index) => judgeShot({ rules, shots: shots.slice(0, index + 8) }, cell).judgement);
  expect(judged.some(({ chance, bestChance }) => chance < 0.9 * bestChance)).toBe(true);
  expect(new Set(judged.map((shot) => `${shot.grade} ${qualityOf(shot)} ${shot.aimCost}`))).toEqual(
    new Set(["best 1 0"]),
  );
});

test("a shot where no ship can be is wasted, whether the odds are counted or estimated", () => {
  expect(judgeShot({ rules, shots: reportShots(south, ["I10", "J9"]) }, "J10").judgement).toMatchObject({
    aimCost: 1,
    grade: "wasted",
    exact: true,
  });
  expect(judgeShot({ rules: presets.russian, shots: reportShots(russianFleet, ["B3"]) }, "C4").judgement).toMatchObject(
    {
      aimCost: 1,
      grade: "wasted",
      exact: false,
    },
  );
});

test("a ship may be exactly where counting gives it a chance", () => {
  forAllRuleSets((anyRules, random) => {
    const position = {
      rules: anyRules,
      shots: sinkFleet(anyRules, shooters.bosun, randomFleet(anyRules, random), random).slice(0, -12),
    };
    const { exact, chances } = oddsOf(position);
    if (!exact) return;
    const open = allCells.filter((cell) => cell in chances);
    expect(open.filter((cell) => mayHoldShip(position, cell))).toEqual(open.filter((cell) => chances[cell] > 0));
  }, 15);
});

test("a sweep with no miss is all luck, and its chance to win climbs to certainty", async () => {
  const cells = cellsOfFleet(south)
    .flatMap((cell, turn) => [cell, waterOf(north)[turn]])
    .slice(0, -1);
  const { players, shots, winChances } = await reviewOfShots(rules, replayShots(rules, [north, south], cells));
  expect(players[0]).toMatchObject({ shots: 17, hits: 17 });
  expect(players[0].luck).toBeGreaterThan(26);
  expect(shots[players[0].luckiest].luck).toBe(Math.max(...shots.map(({ luck }) => luck)));
  expect(players[1].luck).toBeLessThan(-1);
  const costs = players[1].costliest.map((index) => shots[index].aimCost);
  expect(costs).toEqual(
    shots
      .filter(({ seat }) => seat === 1)
      .map((shot) => shot.aimCost)
      .sort((one, other) => other - one)
      .slice(0, 3),
  );
  expect(winChances[0]).toBeCloseTo(0.51, 1);
  expect(winChances.at(-3)).toBeGreaterThan(0.95);
  expect(winChances.at(-1)).toBe(1);
});

test("once a player's estimates have cost their share, the rest of theirs are hurried, and cost little", async () => {
  const { russian } = presets;
  const wounds = russianFleet.filter(({ from, to }) => from !== to).map(({ from }) => from);
  const [full, hurried] = [false, true].map((isHurried) =>
    judgeShot({ rules: russian, shots: reportShots(russianFleet, wounds) }, waterOf(russianFleet)[0], isHurried),
  );
  expect(hurried.effort).toBeLessThan(full.effort / 10);
  expect(hurried.judgement.bestChance).toBeCloseTo(full.judgement.bestChance, 1);

  const hurries = [];
  const judge = ({ shots }, _cell, isHurried) => {
    hurries.push(isHurried);
    return { ...full, effort: shots[0]?.seat === 0 ? effortPerPlayer : 0 };
  };
  const cells = waterOf(russianFleet).flatMap((cell) => [cell, cell]);
  const shots = replayShots(russian, [russianFleet, russianFleet], cells.slice(0, 8));
  const review = await reviewOfShots(russian, shots, { ...analyst, judge });
  expect(hurries).toEqual([false, false, true, true, false, false, false, false]);
  expect(review.shots[0]).not.toHaveProperty("effort");
});
