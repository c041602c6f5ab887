import { type Cell, columnOf, rowOf } from "@/engine/rules/cell";

/** The side of a cell in the board's drawing. */
export const cellUnits = 10;

/** An SVG transform that moves the origin to the middle of a cell. */
export function atCell(cell: Cell): string {
  return `translate(${(columnOf(cell) + 0.5) * cellUnits} ${(rowOf(cell) + 0.5) * cellUnits})`;
}

/** An SVG path around a cell. */
export function squareAt(cell: Cell): string {
  return `M${columnOf(cell) * cellUnits} ${rowOf(cell) * cellUnits}h${cellUnits}v${cellUnits}h-${cellUnits}z`;
}

/** An SVG path of the lines between the cells. */
export function gridPath(size: number): string {
  const side = size * cellUnits;
  return Array.from({ length: size - 1 }, (_, line) => {
    const offset = (line + 1) * cellUnits;
    return `M${offset} 0V${side}M0 ${offset}H${side}`;
  }).join("");
}
