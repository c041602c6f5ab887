import { expect, test } from "vitest";
import { sinkFleet } from "../bots/self-play";
import { shooters } from "../bots/shoot";
import { seededRandom } from "../random";
import { allCells } from "../rules/cell";
import { randomFleet } from "../rules/random-fleet";
import { ruleSets } from "../rules/rule-set";
import { replayShots, reportShots } from "../rules/shot";
import { oddsOf } from "../solver/odds";
import { mayHoldShip } from "../solver/possible";
import { solverShot } from "../solver/solver-shot";
import { cellsOfFleet, forAllRuleSets, north, russianFleet, south, waterOf } from "../testing/fixtures";
import { analyst } from "./analyst";
import { chanceOf, chanceText, explain, explainSolver, gradeOf, qualityOf } from "./grade";
import { judgeShot } from "./judge-shot";
import { costPerPlayer, reviewGame } from "./review";

const rules = ruleSets.classic;

test("grades follow the chance against the solver's", () => {
  const grades = [0.5, 0.45, 0.4, 0.33, 0.21, 0.19].map((chance) =>
    gradeOf({ chance, solverChance: 0.4, bestChance: 0.5 }),
  );
  expect(grades).toEqual(["best", "good", "best", "good", "inaccuracy", "mistake"]);
});

test("a shot gets one plain sentence", () => {
  const shot = { cell: "D4", solverCell: "F7", solverChance: 0.41 };
  expect(explain({ ...shot, chance: 0.06, grade: "mistake" })).toBe("D4 had a 6% chance; F7 had 41%.");
  expect(explain({ ...shot, chance: 0.08, grade: "mistake" })).toMatch(/^D4 had an 8% chance/);
  expect(explain({ ...shot, chance: 0, grade: "wasted" })).toBe("No ship could be at D4; F7 had 41%.");
});

test("a grade's reason shows, also where the figures round alike or the shot was likelier than the solver's", () => {
  const shot = { cell: "D4", solverCell: "F7", solverChance: 0.214, bestChance: 0.3, grade: "good" };
  expect([0.206, 0.25].map((chance) => explain({ ...shot, chance }))).toEqual([
    "D4 had a 21% chance; F7 had a fraction more.",
    "D4 had a 25% chance, but was neither the likeliest cell nor the solver’s F7.",
  ]);
  expect(explain({ ...shot, chance: 0.3, grade: "best" })).toBe("D4 had a 30% chance, as good as any cell.");
});

test("the board shows each chance rounded once, and a likelier cell than the solver's is explained", () => {
  const shots = sinkFleet(rules, solverShot, south, seededRandom(1));
  const notes = shots.slice(12).map(({ cell }, index) => {
    const position = { rules, shots: shots.slice(0, index + 12) };
    const judgement = judgeShot(position, cell);
    expect(chanceOf(judgement, cell)).toBe(judgement.chance);
    for (const [other, chance] of Object.entries(oddsOf(position).chances)) {
      // A chance of exactly 7.5% is as near to 7 as to 8.
      expect(Math.abs(Math.round(100 * chanceOf(judgement, other)) - 100 * chance), other).toBeLessThan(0.5 + 1e-6);
    }
    const note = explainSolver(judgement);
    expect(note !== null).toBe(chanceText(judgement.bestChance) !== chanceText(judgement.solverChance));
    return note;
  });
  expect(notes.find(Boolean)).toMatch(/^\w+ was likelier \(\d+%\), but the solver picks \w+ to shorten/);
});

test("the solver's own shots are all best, also where another cell is likelier", () => {
  const shots = sinkFleet(rules, solverShot, south, seededRandom(1));
  const judged = shots.slice(8).map(({ cell }, index) => judgeShot({ rules, shots: shots.slice(0, index + 8) }, cell));
  expect(judged.some(({ chance, bestChance }) => chance < 0.9 * bestChance)).toBe(true);
  expect(new Set(judged.map((shot) => `${shot.grade} ${qualityOf(shot)}`))).toEqual(new Set(["best 1"]));
});

test("a shot where no ship can be is wasted, whether the odds are counted or estimated", () => {
  expect(judgeShot({ rules, shots: reportShots(south, ["I10", "J9"]) }, "J10")).toMatchObject({
    grade: "wasted",
    exact: true,
  });
  expect(judgeShot({ rules: ruleSets.russian, shots: reportShots(russianFleet, ["B3"]) }, "C4")).toMatchObject({
    grade: "wasted",
    exact: false,
  });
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
  const { players, shots, winChances } = await reviewGame(rules, replayShots(rules, [north, south], cells), analyst);
  expect(players[0]).toMatchObject({ shots: 17, hits: 17 });
  expect(players[0].luck).toBeGreaterThan(5);
  expect(players[1].luck).toBeLessThan(-1);
  const costs = players[1].costliest.map((index) => shots[index].solverChance - shots[index].chance);
  expect(costs).toEqual(
    shots
      .filter(({ seat }) => seat === 1)
      .map((shot) => shot.solverChance - shot.chance)
      .sort((one, other) => other - one)
      .slice(0, 3),
  );
  expect(winChances[0]).toBeCloseTo(0.51, 1);
  expect(winChances.at(-3)).toBeGreaterThan(0.95);
  expect(winChances.at(-1)).toBe(1);
});

test("once a player's estimates have cost their share, the rest of theirs are hurried, and cost little", async () => {
  const { russian } = ruleSets;
  const wounds = russianFleet.filter(({ from, to }) => from !== to).map(({ from }) => from);
  const [full, hurried] = [false, true].map((isHurried) =>
    judgeShot({ rules: russian, shots: reportShots(russianFleet, wounds) }, waterOf(russianFleet)[0], isHurried),
  );
  expect(hurried.cost).toBeLessThan(full.cost / 10);
  expect(hurried.bestChance).toBeCloseTo(full.bestChance, 1);

  const hurries = [];
  const judge = ({ shots }, _cell, isHurried) => {
    hurries.push(isHurried);
    return { ...full, cost: shots[0]?.seat === 0 ? costPerPlayer : 0 };
  };
  const cells = waterOf(russianFleet).flatMap((cell) => [cell, cell]);
  const shots = replayShots(russian, [russianFleet, russianFleet], cells.slice(0, 8));
  const review = await reviewGame(russian, shots, { ...analyst, judge });
  expect(hurries).toEqual([false, false, false, false, true, false, true, false]);
  expect(review.shots[0]).not.toHaveProperty("cost");
});
