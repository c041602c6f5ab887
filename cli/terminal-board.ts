import { styleText } from "node:util";
import { type Cell, columns, rows } from "@/engine/rules/cell";
import { covers, type Placement } from "@/engine/rules/placement";
import { clearedCells, type Position, shipsAfloat } from "@/engine/rules/position";
import { wrecksIn } from "@/engine/rules/shot";

/** One side's waters: the shots fired at it, and the ships that may be shown. */
export type Chart = { title: string; position: Position; ships: readonly Placement[] };

const marks = {
  water: { glyph: "~", colour: "blue" },
  ship: { glyph: "S", colour: "green" },
  miss: { glyph: "o", colour: "cyan" },
  hit: { glyph: "X", colour: "yellow" },
  sunk: { glyph: "#", colour: "red" },
  empty: { glyph: ".", colour: "gray" },
} as const;

type MarkName = keyof typeof marks;

const gutter = " ".repeat(8);

function paint(name: MarkName, isColoured: boolean): string {
  const { glyph, colour } = marks[name];
  return isColoured ? styleText(colour, glyph, { validateStream: false }) : glyph;
}

function markAt({ position, ships }: Chart, cleared: readonly Cell[], cell: Cell): MarkName {
  if (wrecksIn(position.shots).some((wreck) => covers(wreck, cell))) return "sunk";
  const shot = position.shots.find((earlier) => earlier.cell === cell);
  if (shot) return shot.result;
  if (ships.some((ship) => covers(ship, cell))) return "ship";
  return cleared.includes(cell) ? "empty" : "water";
}

function linesOf(chart: Chart, isColoured: boolean): string[] {
  const cleared = clearedCells(chart.position);
  const { size } = chart.position.rules;
  const letters = columns.slice(0, size);
  const grid = rows.slice(0, size).map((row) => {
    const glyphs = letters.map((column) => paint(markAt(chart, cleared, `${column}${row}`), isColoured));
    return `${String(row).padStart(3)} ${glyphs.join(" ")}`;
  });
  const [title, head] = [`    ${chart.title}`, `    ${letters.join(" ")}`];
  // A painted line is longer than it looks, so the room is counted from the letters.
  const rest = " ".repeat(Math.max(0, title.length - head.length));
  return [title.padEnd(head.length), ...[head, ...grid].map((line) => line + rest)];
}

export function drawChart(chart: Chart, isColoured: boolean): string {
  return linesOf(chart, isColoured)
    .map((line) => line.trimEnd())
    .join("\n");
}

export function drawCharts(left: Chart, right: Chart, isColoured: boolean): string {
  const rightLines = linesOf(right, isColoured);
  const grids = linesOf(left, isColoured).map((line, index) => `${line}${gutter}${rightLines[index]}`.trimEnd());
  const afloat = [left, right].map(({ title, position }) => {
    const lengths = shipsAfloat(position).map(({ length }) => length);
    return `    ${title}, ships left by length: ${lengths.join(" ") || "none"}`;
  });
  return [...grids, "", ...afloat].join("\n");
}

export function drawLegend(showsEmpty: boolean, isColoured: boolean): string {
  const names = (Object.keys(marks) as MarkName[]).filter((name) => showsEmpty || name !== "empty");
  return names.map((name) => `${paint(name, isColoured)} ${name}`).join("   ");
}
