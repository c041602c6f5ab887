// Aiming a salvo, a cell at a time.

import type { Cell } from "@/engine/rules/cell";
import { openCells, unfiredCells } from "@/engine/rules/open-cells";
import type { Position } from "@/engine/rules/position";

/** Not yet fired at, and not known to be empty, unless the move has more shots than there are other cells. */
export function targetsFor(position: Position, size: number): Cell[] {
  const open = openCells(position);
  return open.length < size ? unfiredCells(position) : open;
}

/** Takes the cell in, or out again. A full salvo gives up its last cell for it. */
export function toggleAim(aimed: readonly Cell[], size: number, cell: Cell): Cell[] {
  return aimed.includes(cell) ? aimed.filter((other) => other !== cell) : [...aimed.slice(0, size - 1), cell];
}
