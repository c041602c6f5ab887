// What can be said of where one ship lies. Habits are learnt, and named, in these terms.

import { byBoard, type Cell, columnOf, depthOf, rowOf } from "../rules/cell";
import { cellsOf, directionOf, lengthOf, type Placement } from "../rules/placement";

export type Trait = (placement: Placement) => boolean;

export const traitNames = [
  "alongRim",
  "onRim",
  "offRim",
  "corner",
  "oneIn",
  "across",
  "down",
  "top",
  "bottom",
  "left",
  "right",
] as const;
export type TraitName = (typeof traitNames)[number];

/** Wholly within the first or the last so many rows or columns. */
export function sidesOf(lines: number, size: number): Record<"top" | "bottom" | "left" | "right", Trait> {
  return {
    top: ({ to }) => rowOf(to) < lines,
    bottom: ({ from }) => rowOf(from) >= size - lines,
    left: ({ to }) => columnOf(to) < lines,
    right: ({ from }) => columnOf(from) >= size - lines,
  };
}

export const runsAcross: Trait = (placement) => lengthOf(placement) > 1 && directionOf(placement) === "across";
export const runsDown: Trait = (placement) => directionOf(placement) === "down";

export const traitsOn = byBoard((size): Record<TraitName, Trait> => {
  const depth = (cell: Cell): number => depthOf(cell, size);
  const isCorner = (cell: Cell): boolean => [columnOf(cell), rowOf(cell)].every((line) => line % (size - 1) === 0);
  return {
    alongRim: (placement) => cellsOf(placement).every((cell) => depth(cell) === 0),
    onRim: ({ from, to }) => depth(from) === 0 || depth(to) === 0,
    offRim: ({ from, to }) => depth(from) > 0 && depth(to) > 0,
    corner: ({ from, to }) => isCorner(from) || isCorner(to),
    oneIn: (placement) => cellsOf(placement).every((cell) => depth(cell) === 1),
    across: runsAcross,
    down: runsDown,
    ...sidesOf(Math.floor(size / 2), size),
  };
});
