import { allCells, type Cell, indexOfCell } from "../rules/cell";
import type { Position } from "../rules/position";
import { cellChances } from "./belief";
import { exactBelief } from "./exact";

export type Odds = {
  exact: boolean;
  /** How many fleets agree with the shots, each ship distinct. Null when the chances are estimated. */
  fleets: number | null;
  /** The hit chance of each cell not yet fired at, if every such fleet is equally likely. */
  chances: Partial<Record<Cell, number>>;
};

export function oddsOf(position: Position): Odds {
  const { total, fresh, wounded } = exactBelief(position);
  const byIndex = cellChances(fresh, wounded);
  const fired = new Set(position.shots.map(({ cell }) => cell));
  // A sum of chances can round to just over 1.
  const entries = allCells
    .filter((cell) => !fired.has(cell))
    .map((cell) => [cell, Math.min(1, byIndex[indexOfCell(cell)]!)]);
  return { exact: true, fleets: total, chances: Object.fromEntries(entries) };
}
