import { type Cell, indexOfCell } from "../rules/cell";
import type { Survey } from "../solver/survey";
import { clamp } from "../statistics";
import { cellMeasures } from "./cell-measures";
import { modelFor } from "./model";
import { evaluate } from "./network";

/**
 * How many shots longer firing at a cell makes the hunt, on average, than firing at the solver's. It is for a cell where
 * a ship could be: any other costs 1. A hit had to be fired some time, so no cell costs more than its chance of a miss.
 */
export function aimCosts(survey: Survey, solverCell: Cell): (cell: Cell) => number {
  const { cost } = modelFor(survey.position.rules);
  const measuresAt = cellMeasures(survey);
  const least = evaluate(cost, measuresAt(indexOfCell(solverCell)));
  return (cell) => {
    const index = indexOfCell(cell);
    return costFrom(evaluate(cost, measuresAt(index)) - least, survey.chances[index] ?? 0);
  };
}

/** `gap` is the network's output for a cell, less that for the solver's. */
export function costFrom(gap: number, chance: number): number {
  return (1 - chance) * clamp(gap, 0, 1);
}
