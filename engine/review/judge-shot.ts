import { aimCosts } from "../ledger/aim-cost";
import { type Outlook, outlookOf } from "../ledger/outlook";
import { allCells, type Cell, indexOfCell } from "../rules/cell";
import type { Position } from "../rules/position";
import { costedOdds, type Odds } from "../solver/odds";
import { mayHoldShip } from "../solver/possible";
import { solverShotBy } from "../solver/solver-shot";
import { type Survey, surveyOf } from "../solver/survey";
import { type Appraisal, gradeOf, inHundredths, type Judgement } from "./grade";
import type { Lesson } from "./lesson";
import { lessonsOf } from "./spot-lessons";

/** All that a review needs of one shot. `outlook` is from before it, and `effort` is what its odds took to estimate. */
export type JudgedShot = { judgement: Judgement; lessons: Lesson[]; outlook: Outlook; effort: number };

type Study = { appraisal: Appraisal; chanceAt(cell: Cell): number; costAt(cell: Cell): number };

function study(survey: Survey, odds: Odds): Study {
  const { position, belief } = survey;
  const { exact, chances } = odds;
  const chanceAt = (cell: Cell): number => chances[cell] ?? 0;
  const likeliest = allCells.reduce((best, cell) => (chanceAt(cell) > chanceAt(best) ? cell : best));
  // The solver chooses from quicker odds, which on a crowded board can miss that a cell is ruled out.
  const chosen = solverShotBy(position, belief);
  const solverCell = chanceAt(chosen) > 0 ? chosen : likeliest;

  const fittedCost = aimCosts(survey, solverCell);
  // An estimate of 0 proves nothing by itself.
  const isRuledOut = (cell: Cell): boolean =>
    chanceAt(cell) === 0 && (exact || survey.chances[indexOfCell(cell)] === 0);
  const costAt = (cell: Cell): number => (isRuledOut(cell) ? 1 : Math.min(0.99, 1 - chanceAt(cell), fittedCost(cell)));
  const appraisal = {
    solverCell,
    solverChance: chanceAt(solverCell),
    bestChance: chanceAt(likeliest),
    exact,
    odds: allCells.map((cell) => Math.ceil(chanceAt(cell) * 1000 - 1e-6) || 0),
    costs: allCells.map((cell) => inHundredths(costAt(cell))),
  };
  return { appraisal, chanceAt, costAt };
}

/** For someone who waits for it, so its estimates are hurried. */
export function appraise(position: Position): Appraisal {
  return study(surveyOf(position), costedOdds(position, true).odds).appraisal;
}

/** It is not told what the shot did, so a grade owes nothing to luck. */
export function judgeShot(position: Position, cell: Cell, isHurried = false): JudgedShot {
  const { odds, cost } = costedOdds(position, isHurried);
  return { ...judgeByOdds(surveyOf(position), odds, cell), effort: cost };
}

/** The odds are the slow part. The ledger goes by the survey, and takes from them only what is certain. */
export function judgeByOdds(survey: Survey, odds: Odds, cell: Cell): Omit<JudgedShot, "effort"> {
  const { appraisal, chanceAt, costAt } = study(survey, odds);
  const isWasted = chanceAt(cell) === 0 && (odds.exact || !mayHoldShip(survey.position, cell));
  const aimCost = isWasted ? 1 : costAt(cell);
  const judgement = { ...appraisal, cell, chance: chanceAt(cell), aimCost, grade: gradeOf(inHundredths(aimCost)) };
  return { judgement, lessons: lessonsOf(survey, judgement), outlook: outlookOf(survey) };
}
