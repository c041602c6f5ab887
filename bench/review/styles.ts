// The players that the ledger is judged on. The levels are also among those that it was fitted to, and the styles are not.

import type { Shooter } from "@/engine/computer/choose-move";
import { levelNames, levels } from "@/engine/computer/levels";
import { shooters } from "@/engine/computer/shoot";
import { pick } from "@/engine/random";
import { type Cell, columnOf, depthOf, indexOfCell, largestBoard, rowOf } from "@/engine/rules/cell";
import { clearedCells, openHits } from "@/engine/rules/position";
import { solverShot } from "@/engine/solver/solver-shot";
import { surveyOf } from "@/engine/solver/survey";
import { bestCell, unfired } from "./choosing";

/** Searches in a fixed order, lowest first, and finishes ships as the Captain does. Only one who `counts` skips gaps that are too small. */
function inOrder(placeOf: (column: number, row: number, cell: Cell) => number, counts = true): Shooter {
  return (position, random) => {
    if (openHits(position).length > 0) return shooters.captain(position, random);
    const [{ chances }, cleared] = [surveyOf(position), clearedCells(position)];
    const open = unfired(position).filter((cell) =>
      counts ? chances[indexOfCell(cell)] !== 0 : !cleared.includes(cell),
    );
    return bestCell(open, (cell) => -placeOf(columnOf(cell), rowOf(cell), cell));
  };
}

const colourOf = (column: number, row: number): number => 1000 * ((column + row) % 2);

const styles: Record<string, Shooter> = {
  "Always the likeliest cell": (position) => {
    const { chances } = surveyOf(position);
    return bestCell(unfired(position), (cell) => chances[indexOfCell(cell)] ?? 0);
  },
  "Every fourth diagonal, then every second": inOrder(
    (column, row) => colourOf(column, row) + 100 * Number((column + row) % 4 !== 0) + row,
  ),
  "A checkerboard from the centre out": inOrder(
    (column, row) => colourOf(column, row) + Math.hypot(column - 4.5, row - 4.5),
    false,
  ),
  "A checkerboard from the rim in": inOrder((column, row, cell) => colourOf(column, row) + depthOf(cell, largestBoard)),
  "Knight's moves": inOrder((column, row) => [0, 3, 1, 4, 2].indexOf((column + 2 * row) % 5)),
  "Every cell, as one reads": inOrder((column, row) => 10 * row + column, false),
  "Finds every ship before finishing any": (position) => {
    const { searchScores, chances } = surveyOf(position);
    const isSearching = Math.max(...searchScores) > 0.15;
    return bestCell(unfired(position), (cell) => (isSearching ? searchScores : chances)[indexOfCell(cell)] ?? 0);
  },
  "Searches as the solver, finishes as the Bosun": (position, random) =>
    openHits(position).length > 0 ? shooters.bosun(position, random) : solverShot(position),
  "Both long diagonals, then a quarter at a time": inOrder((column, row) =>
    column === row || column + row === 9
      ? row
      : 100 + colourOf(column, row) + 100 * Math.floor(column / 5) + 200 * Math.floor(row / 5) + row,
  ),
  "Every other column, then the rest": inOrder((column, row) => 1000 * (column % 2) + 10 * column + row),
  "As far from its other shots as can be": (position, random) => {
    if (openHits(position).length > 0) return shooters.captain(position, random);
    const cleared = clearedCells(position);
    const roomAt = (cell: Cell): number =>
      Math.min(
        9,
        ...position.shots.map((shot) =>
          Math.hypot(columnOf(cell) - columnOf(shot.cell), rowOf(cell) - rowOf(shot.cell)),
        ),
      );
    return bestCell(
      unfired(position).filter((cell) => !cleared.includes(cell)),
      (cell) => roomAt(cell) + random() / 10,
    );
  },
  "A Captain who tires into a Bosun": (position, random) =>
    (position.shots.length < 25 ? shooters.captain : shooters.bosun)(position, random),
  "A checkerboard, row by row": inOrder((column, row) => colourOf(column, row) + 10 * row + column, false),
  "The corners, then every third diagonal": inOrder((column, row) =>
    column % 9 === 0 && row % 9 === 0 ? -1 : 100 * ((column - row + 9) % 3) + Math.abs(column - row),
  ),
  "The fifth likeliest cell while searching": (position) => {
    const { chances } = surveyOf(position);
    const chanceAt = (cell: Cell): number => chances[indexOfCell(cell)] ?? 0;
    const ranked = unfired(position)
      .filter(chanceAt)
      .sort((one, other) => chanceAt(other) - chanceAt(one));
    return ranked.slice(0, openHits(position).length > 0 ? 1 : 5).at(-1) ?? solverShot(position);
  },
  "The solver, but each fifth shot anywhere": (position, random) =>
    position.shots.length % 5 === 4 ? pick(unfired(position), random) : solverShot(position),
};

export const players: Record<string, Shooter> = {
  ...Object.fromEntries(levelNames.map((level) => [levels[level].title, shooters[level]])),
  Solver: solverShot,
  ...styles,
};
