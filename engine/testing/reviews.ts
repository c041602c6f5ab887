import type { Shooter } from "../computer/choose-move";
import { captainChoices } from "../computer/hunters";
import { pick } from "../random";
import { analyst } from "../review/analyst";
import type { Analyst } from "../review/judge-hunt";
import { type JudgedShot, judgeByOdds } from "../review/judge-shot";
import { allCells, type Cell, depthOf, indexOfCell } from "../rules/cell";
import type { Position } from "../rules/position";
import { mayHoldShip } from "../solver/possible";
import { surveyOf } from "../solver/survey";

/** As a review judges it, but by the solver's quick odds in place of those that pages show, which take most of its time. */
export function judgeQuickly(position: Position, cell: Cell): JudgedShot {
  const survey = surveyOf(position);
  const chances = Object.fromEntries(allCells.map((other) => [other, survey.chances[indexOfCell(other)] ?? 0]));
  if (!mayHoldShip(position, cell)) chances[cell] = 0;
  return { ...judgeByOdds(survey, { exact: false, fleets: null, chances }, cell), effort: 0 };
}

export const quickAnalyst: Analyst = { ...analyst, judge: judgeQuickly };

/** The Captain, but that it searches the rim first. */
export const rimReader: Shooter = (position, random) => {
  const choices = captainChoices(position);
  const onRim = choices.filter((cell) => depthOf(cell, 10) === 0);
  return pick(onRim.length > 0 ? onRim : choices, random);
};
