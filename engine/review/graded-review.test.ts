import { expect, test } from "vitest";
import { playBattle } from "../computer/self-play";
import { shooters } from "../computer/shoot";
import { seededRandom } from "../random";
import { randomFleet } from "../rules/random-fleet";
import { rulesNamed } from "../rules/rule-set";
import { movesOf } from "../rules/turns";
import { goodCells } from "../solver/good-cells";
import { oddsOf } from "../solver/odds";
import { analyst } from "./analyst";
import { gradeMove } from "./grade-move";
import { reviewGame } from "./review";

const rules = rulesNamed("6:3,2,2:salvo");

test("without a par there is no ledger, and a salvo's chances are those from before it", async () => {
  const random = seededRandom(1);
  const fleets = [randomFleet(rules, random), randomFleet(rules, random)];
  const shots = playBattle(rules, [shooters.admiral, shooters.deckhand], fleets, random);
  const review = await reviewGame({ rules: rules.name, fleets, shots, unlanded: [] }, analyst);

  const chances = movesOf(rules, shots).flatMap((move) => {
    const known = shots.slice(0, shots.indexOf(move[0])).filter(({ seat }) => seat === move[0].seat);
    return move.map(({ cell }) => oddsOf({ rules, shots: known }).chances[cell]);
  });
  expect(review.shots.map(({ chance }) => chance)).toEqual(chances);
  expect(review).toMatchObject({ verdict: null, winChances: [] });
  expect(review.players[0]).toMatchObject({ par: null, aim: null, luck: null, left: null });
  expect(review.shots.every(({ aimCost }) => aimCost === null)).toBe(true);
  expect(review.players[0].accuracy).toBeGreaterThan(review.players[1].accuracy);
});

test("a salvo's grades owe nothing to its order, and a cell that it left out is held against one shot", () => {
  const position = {
    rules,
    shots: [
      { cell: "A1", result: "hit" },
      { cell: "A2", result: "miss" },
    ],
  };
  const best = goodCells(position, 3);
  const grades = (cells) => gradeMove(position, cells).shots.map(({ grade }) => grade);
  expect([best[0], grades(best.toReversed())]).toEqual(["B1", ["best", "best", "best"]]);
  expect(grades(["F6", ...best.slice(1)])).toEqual(["mistake", "best", "best"]);
});

test("a shot that a salvo had to fire where no ship could be is no fault", () => {
  const small = rulesNamed("5:2,1:salvo");
  const sunk = { cell: "E5", result: "sunk", sunk: { ship: "boat", from: "E5", to: "E5" } };
  const position = { rules: small, shots: [sunk, { cell: "A1", result: "hit" }, { cell: "A2", result: "miss" }] };
  const grades = (cells) => gradeMove(position, cells).shots.map(({ grade }) => grade);
  expect([grades(["C3", "B1"]), grades(["C3", "D3"])]).toEqual([
    ["best", "best"],
    ["wasted", "best"],
  ]);
});
