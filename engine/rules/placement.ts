import {
  allCells,
  byBoard,
  type Cell,
  cellBeside,
  cellsAround,
  columnOf,
  indexOfCell,
  isOnBoard,
  largestBoard,
  rowOf,
} from "./cell";
import type { Ship, ShipClass } from "./rule-set";

/** A straight ship on the board. `from` is its top or left end. */
export type Placement = { ship: ShipClass; from: Cell; to: Cell };
/** A placement as someone sent it, not yet checked. */
export type PlacementInput = { ship: string; from: string; to: string };
export type Direction = "across" | "down";

export function directionOf({ from, to }: Placement): Direction {
  return rowOf(from) === rowOf(to) ? "across" : "down";
}

export function lengthOf({ from, to }: Placement): number {
  return columnOf(to) - columnOf(from) + rowOf(to) - rowOf(from) + 1;
}

export function cellsOf(placement: Placement): Cell[] {
  const step = directionOf(placement) === "across" ? 1 : largestBoard;
  const run = allCells.slice(indexOfCell(placement.from), indexOfCell(placement.to) + 1);
  return run.filter((_, offset) => offset % step === 0);
}

export function covers({ from, to }: Placement, cell: Cell): boolean {
  const column = columnOf(cell);
  const row = rowOf(cell);
  return column >= columnOf(from) && column <= columnOf(to) && row >= rowOf(from) && row <= rowOf(to);
}

/** The cells that touch the ship at a side or a corner. Some may be off a small board. */
export function waterAround(placement: Placement): Cell[] {
  return [...new Set(cellsOf(placement).flatMap(cellsAround))].filter((cell) => !covers(placement, cell));
}

/** The cells that the ship denies to every other. */
export function claimedBy(placement: Placement, mayTouch: boolean): Cell[] {
  return [...cellsOf(placement), ...(mayTouch ? [] : waterAround(placement))];
}

/** In king's moves: 0 when the ships overlap, and 1 when they touch. */
export function distanceBetween(first: Placement, second: Placement): number {
  return Math.max(
    0,
    columnOf(first.from) - columnOf(second.to),
    columnOf(second.from) - columnOf(first.to),
    rowOf(first.from) - rowOf(second.to),
    rowOf(second.from) - rowOf(first.to),
  );
}

/** Null when the ship would run off the board. */
export function layShip({ ship, length }: Ship, from: Cell, direction: Direction, size: number): Placement | null {
  const to = direction === "across" ? cellBeside(from, length - 1, 0) : cellBeside(from, 0, length - 1);
  return to && isOnBoard(to, size) ? { ship, from, to } : null;
}

const placementLists = byBoard(() => new Map<string, readonly Placement[]>());

/** Every place for a ship on an empty board, each once. */
export function placementsOf(ship: Ship, size: number): readonly Placement[] {
  const [lists, key] = [placementLists(size), ship.ship + ship.length];
  const directions: Direction[] = ship.length === 1 ? ["across"] : ["across", "down"];
  const placements =
    lists.get(key) ??
    directions.flatMap((direction) => allCells.flatMap((from) => layShip(ship, from, direction, size) ?? []));
  lists.set(key, placements);
  return placements;
}

export function makePlacementText({ ship, from, to }: Placement): string {
  return `${ship} ${from}-${to}`;
}
