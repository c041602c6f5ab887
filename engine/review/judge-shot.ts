import { aimCosts } from "../ledger/aim-cost";
import { hasPar } from "../ledger/has-par";
import { type Outlook, outlookOf } from "../ledger/outlook";
import { type Cell, indexOfCell } from "../rules/cell";
import type { Position } from "../rules/position";
import { costedOdds, type Odds } from "../solver/odds";
import { type Survey, surveyOf } from "../solver/survey";
import { appraisalOf, isWasted, solverCellOf } from "./appraisal";
import { type Appraisal, gradeOf, inHundredths, type Judgement } from "./grade";
import { appraiseByChance, yardstickOf } from "./grade-move";
import type { Lesson } from "./lesson";
import { lessonsOf } from "./spot-lessons";

/** All that a review needs of one shot. `outlook` is from before it, and `effort` is what its odds took to estimate. */
export type JudgedShot = { judgement: Judgement; lessons: Lesson[]; outlook: Outlook; effort: number };

type Study = { appraisal: Appraisal; costAt(cell: Cell): number };

function study(survey: Survey, odds: Odds): Study {
  const solverCell = solverCellOf(survey, odds);
  const fittedCost = aimCosts(survey, solverCell);
  const costAt = (cell: Cell): number => Math.min(0.99, 1 - (odds.chances[cell] ?? 0), fittedCost(cell));
  return { appraisal: appraisalOf(survey, odds, solverCell, costAt), costAt };
}

/** For someone who waits for it, so its estimates are hurried. */
export function appraise(position: Position): Appraisal {
  const [survey, { odds }] = [surveyOf(position), costedOdds(position, true)];
  return hasPar(position.rules)
    ? study(survey, odds).appraisal
    : appraiseByChance(survey, odds, yardstickOf(survey, odds));
}

/** It is not told what the shot did, so a grade owes nothing to luck. */
export function judgeShot(position: Position, cell: Cell, isHurried = false): JudgedShot {
  const { odds, cost } = costedOdds(position, isHurried);
  return { ...judgeByOdds(surveyOf(position), odds, cell), effort: cost };
}

/** The odds are the slow part. The ledger goes by the survey, and takes from them only what is certain. */
export function judgeByOdds(survey: Survey, odds: Odds, cell: Cell): Omit<JudgedShot, "effort"> {
  const { appraisal, costAt } = study(survey, odds);
  const isRuledOut = appraisal.costs[indexOfCell(cell)] === 100 || isWasted(survey.position, odds, cell);
  const aimCost = isRuledOut ? 1 : costAt(cell);
  const judgement = {
    ...appraisal,
    cell,
    chance: odds.chances[cell] ?? 0,
    aimCost,
    grade: gradeOf(inHundredths(aimCost)),
  };
  return { judgement, lessons: lessonsOf(survey, judgement), outlook: outlookOf(survey) };
}
