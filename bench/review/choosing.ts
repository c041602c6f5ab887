import { allCells, type Cell } from "@/engine/rules/cell";
import type { Position } from "@/engine/rules/position";

export function unfired({ shots }: Position): Cell[] {
  const fired = new Set(shots.map(({ cell }) => cell));
  return allCells.filter((cell) => !fired.has(cell));
}

/** The first of those with the highest score. */
export function bestCell(cells: readonly Cell[], scoreOf: (cell: Cell) => number): Cell {
  const scores = cells.map(scoreOf);
  const best = cells[scores.indexOf(Math.max(...scores))];
  if (!best) throw new RangeError("There is no cell to choose.");
  return best;
}
