import { boardSize, type Cell, cellAtIndex, columnOf, indexOfCell, rowOf } from "./cell";
import type { Placement } from "./placement";

export type Symmetry = (cell: Cell) => Cell;

const eitherWay = [(place: number): number => place, (place: number): number => boardSize - 1 - place];

/** The eight ways to turn and mirror the board. The first leaves it as it is. */
export const symmetries: readonly Symmetry[] = eitherWay.flatMap((across) =>
  eitherWay.flatMap((down): Symmetry[] => [
    (cell) => cellAtIndex(down(rowOf(cell)) * boardSize + across(columnOf(cell))),
    (cell) => cellAtIndex(down(columnOf(cell)) * boardSize + across(rowOf(cell))),
  ]),
);

export function turnPlacement({ ship, from, to }: Placement, symmetry: Symmetry): Placement {
  const [one, other] = [symmetry(from), symmetry(to)];
  return indexOfCell(one) <= indexOfCell(other) ? { ship, from: one, to: other } : { ship, from: other, to: one };
}
