// The cells that are still worth a shot, as a person picks them out.

import type { Cell } from "./cell";
import { cellBeside, cellsOn, sides } from "./cell";
import type { Position } from "./position";
import { clearedCells } from "./position";

function cellsExcept({ rules, shots, aimed = [] }: Position, others: readonly Cell[]): Cell[] {
  const excluded = new Set([...shots.map(({ cell }) => cell), ...aimed, ...others]);
  return cellsOn(rules.size).filter((cell) => !excluded.has(cell));
}

/** Neither fired at nor aimed at. */
export function unfiredCells(position: Position): Cell[] {
  return cellsExcept(position, []);
}

/** Of those, the ones that are not ruled out by ships keeping apart. */
export function openCells(position: Position): Cell[] {
  return cellsExcept(position, clearedCells(position));
}

export function besideHits(hits: readonly Cell[], open: readonly Cell[]): Cell[] {
  const beside = new Set(hits.flatMap((hit) => sides.map(([right, down]) => cellBeside(hit, right, down))));
  return open.filter((cell) => beside.has(cell));
}

/** The open cells that would make a row of two or more hits longer. */
export function endsOfLines(hits: readonly Cell[], open: readonly Cell[]): Cell[] {
  const isHit = (cell: Cell | null): boolean => cell !== null && hits.includes(cell);
  return open.filter((cell) =>
    sides.some(([right, down]) => isHit(cellBeside(cell, right, down)) && isHit(cellBeside(cell, 2 * right, 2 * down))),
  );
}
