// What can be said of where one ship lies. Habits are learnt, and named, in these terms.

import { boardSize, type Cell, columnOf, depthOf, rowOf } from "../rules/cell";
import { cellsOf, directionOf, lengthOf, type Placement } from "../rules/placement";

export type Trait = (placement: Placement) => boolean;

const isAtEnd = (line: number): boolean => line === 0 || line === boardSize - 1;
const isCorner = (cell: Cell): boolean => isAtEnd(columnOf(cell)) && isAtEnd(rowOf(cell));

/** Wholly within the first or the last so many rows or columns. */
export function sidesOf(lines: number): Record<"top" | "bottom" | "left" | "right", Trait> {
  return {
    top: ({ to }) => rowOf(to) < lines,
    bottom: ({ from }) => rowOf(from) >= boardSize - lines,
    left: ({ to }) => columnOf(to) < lines,
    right: ({ from }) => columnOf(from) >= boardSize - lines,
  };
}

export const traits = {
  alongRim: (placement) => cellsOf(placement).every((cell) => depthOf(cell) === 0),
  onRim: ({ from, to }) => depthOf(from) === 0 || depthOf(to) === 0,
  offRim: ({ from, to }) => depthOf(from) > 0 && depthOf(to) > 0,
  corner: ({ from, to }) => isCorner(from) || isCorner(to),
  oneIn: (placement) => cellsOf(placement).every((cell) => depthOf(cell) === 1),
  across: (placement) => lengthOf(placement) > 1 && directionOf(placement) === "across",
  down: (placement) => directionOf(placement) === "down",
  ...sidesOf(boardSize / 2),
} satisfies Record<string, Trait>;

export type TraitName = keyof typeof traits;
export const traitNames = Object.keys(traits) as TraitName[];
