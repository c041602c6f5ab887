import { boardSize, type Cell, columnOf, rowOf } from "@/engine/rules/cell";
import { cellsOf, directionOf, type Placement } from "@/engine/rules/placement";
import { type PlaceTable, tabulate } from "@/engine/solver/lines";
import { evenWeights } from "@/engine/solver/rough";

/** How far a cell is from the board's edge: 0 on the rim. */
export function depthOf(cell: Cell): number {
  const last = boardSize - 1;
  return Math.min(columnOf(cell), rowOf(cell), last - columnOf(cell), last - rowOf(cell));
}

export function liesAlongRim(placement: Placement): boolean {
  return cellsOf(placement).every((cell) => depthOf(cell) === 0);
}

export function touchesRim(placement: Placement): boolean {
  return cellsOf(placement).some((cell) => depthOf(cell) === 0);
}

function only(isAllowed: (placement: Placement, length: number) => boolean): PlaceTable {
  return tabulate((placement, length) => Number(isAllowed(placement, length)));
}

/** A fleet that keeps to one side of the board uses this many rows or columns. */
const crowdedLines = 6;

export type Suspicion = { prior: number; weights: PlaceTable; keepsApart?: boolean };

/** The habits that the Admiral suspects, and how much before the first shot. */
export const suspicions: readonly Suspicion[] = [
  { prior: 0.52, weights: evenWeights },
  { prior: 0.08, weights: evenWeights, keepsApart: true },
  { prior: 0.03, weights: only(liesAlongRim) },
  { prior: 0.07, weights: only(touchesRim) },
  { prior: 0.17, weights: only((placement, length) => length > 2 || liesAlongRim(placement)) },
  { prior: 0.05, weights: only((placement) => !touchesRim(placement)) },
  { prior: 0.02, weights: only((placement, length) => length === 1 || directionOf(placement) === "across") },
  { prior: 0.02, weights: only((placement, length) => length === 1 || directionOf(placement) === "down") },
  ...[rowOf, columnOf].flatMap((along) => [
    { prior: 0.01, weights: only(({ to }) => along(to) < crowdedLines) },
    { prior: 0.01, weights: only(({ from }) => along(from) >= boardSize - crowdedLines) },
  ]),
];
