import { type Cell, indexOfCell } from "../rules/cell";
import type { Position } from "../rules/position";
import type { Ship } from "../rules/rule-set";
import { withinSteps } from "./budget";
import { starts, startsThrough } from "./lines";
import { addShip, allHits, chartWaters, removeShip, type Waters } from "./waters";

const mostSteps = 500_000;

/** Whether any fleet agrees with the shots. It stops at the first one, and says yes if it cannot tell. */
export function isPossible(position: Position): boolean {
  const waters = chartWaters(position, position.rules.mayTouch);
  return waters !== null && (withinSteps(mostSteps, () => canCover(waters, allHits(waters))) ?? true);
}

function canCover(waters: Waters, bare: number): boolean {
  if (bare === 0) return canPlaceRest(waters, 0, 0);
  const covers = waters.covers[31 - Math.clz32(bare & -bare)]!;
  return covers.some(({ length, start, hits }) => tryShip(waters, length, start, () => canCover(waters, bare & ~hits)));
}

/** Longest first. Ships of one length take their places in order, so that no arrangement is tried twice. */
function canPlaceRest(waters: Waters, lastLength: number, lastStart: number): boolean {
  const length = waters.lengths.find((other) => waters.left[other]! > 0);
  if (length === undefined) return true;
  const least = length === lastLength ? lastStart : 0;
  return starts[length]!.some(
    (start) => start >= least && tryShip(waters, length, start, () => canPlaceRest(waters, length, start)),
  );
}

function tryShip(waters: Waters, length: number, start: number, goOn: () => boolean): boolean {
  if (waters.left[length] === 0 || waters.blockers[length]![start] !== 0) return false;
  addShip(waters, length, start);
  const succeeded = goOn();
  removeShip(waters, length, start);
  return succeeded;
}

/** Whether any fleet that agrees with the shots has a ship on this cell, which has not been fired at. Yes if it cannot tell. */
export function mayHoldShip(position: Position, cell: Cell): boolean {
  const waters = chartWaters(position, position.rules.mayTouch);
  if (!waters) return false;
  const covers = waters.covers.flat();
  const fitsThere = (length: number, start: number): boolean => {
    const hits = covers.find((cover) => cover.length === length && cover.start === start)?.hits ?? 0;
    return tryShip(waters, length, start, () => canCover(waters, allHits(waters) & ~hits));
  };
  const search = (): boolean =>
    waters.lengths.some((length) =>
      startsThrough[length]![indexOfCell(cell)]!.some((start) => fitsThere(length, start)),
    );
  return withinSteps(mostSteps, search) ?? true;
}

/** Counts in how many ways these ships fit over a cell, each taken alone, between the misses and the wrecks. */
export function fitCounter(position: Position, ships: readonly Ship[]): (cell: Cell) => number {
  const waters = chartWaters(position, position.rules.mayTouch);
  if (!waters) return () => 0;
  return (cell) =>
    ships.flatMap(({ length }) =>
      [...startsThrough[length]![indexOfCell(cell)]!].filter((start) => waters.blockers[length]![start] === 0),
    ).length;
}
