import { byBoard, type Cell, cellAtIndex, columnOf, indexOfCell, largestBoard, rowOf } from "./cell";
import type { Placement } from "./placement";

export type Symmetry = (cell: Cell) => Cell;

/** The eight ways to turn and mirror a board. The first leaves it as it is. */
export const symmetriesOf = byBoard((size): readonly Symmetry[] => {
  const eitherWay = [(place: number): number => place, (place: number): number => size - 1 - place];
  return eitherWay.flatMap((across) =>
    eitherWay.flatMap((down): Symmetry[] => [
      (cell) => cellAtIndex(down(rowOf(cell)) * largestBoard + across(columnOf(cell))),
      (cell) => cellAtIndex(down(columnOf(cell)) * largestBoard + across(rowOf(cell))),
    ]),
  );
});

export function turnPlacement({ ship, from, to }: Placement, symmetry: Symmetry): Placement {
  const [one, other] = [symmetry(from), symmetry(to)];
  return indexOfCell(one) <= indexOfCell(other) ? { ship, from: one, to: other } : { ship, from: other, to: one };
}
