import type { ReactNode } from "react";
import { allCells, type Cell } from "@/engine/rules/cell";
import { atCell, squareAt } from "./geometry";

// One hue from faint to strong, so that the scale reads the same with any colour vision, and in grey.
const strongest = 0.6;
/** More than the eye tells apart. The cells of one shade are drawn as one shape. */
const shades = 24;

function mostOf(values: readonly number[]): number {
  return Math.max(...values, Number.MIN_VALUE);
}

/** Shades each cell by its value, against the highest. `values` are by cell index. */
export function Heat({ values }: { values: readonly number[] }): ReactNode {
  const most = mostOf(values);
  const levels = values.map((value) => Math.ceil((shades * value) / most));
  return [...new Set(levels)].map((level) => {
    const squares = allCells.flatMap((cell, index) => (levels[index] === level ? squareAt(cell) : []));
    return (
      level > 0 && (
        <path
          key={level}
          d={squares.join("")}
          opacity={((strongest * level) / shades).toFixed(2)}
          className="fill-heat"
        />
      )
    );
  });
}

type FiguresProps = { textFor(cell: Cell): string | null; chosen: readonly Cell[] };

/** A number in each cell, where the board is large enough to read it, and a ring around the chosen ones. */
export function Figures({ textFor, chosen }: FiguresProps): ReactNode {
  return (
    <>
      <g
        textAnchor="middle"
        className="fill-ink stroke-water stroke-[0.7] text-[3.8px] font-semibold [paint-order:stroke] @max-[13rem]:hidden"
      >
        {allCells.map((cell) => (
          <text key={cell} transform={atCell(cell)} y="1.35">
            {textFor(cell)}
          </text>
        ))}
      </g>
      {chosen.map((cell) => (
        <circle
          key={cell}
          transform={atCell(cell)}
          r="4.4"
          data-chosen={cell}
          className="fill-none stroke-good stroke-[0.9]"
        />
      ))}
    </>
  );
}

export function HeatLegend({ most }: { most: string }): ReactNode {
  return (
    <span className="inline-flex items-center gap-1.5 tabular-nums">
      0
      <span className="h-2.5 w-12 rounded-xs bg-water bg-linear-to-r from-heat/0 to-heat/60 ring-1 ring-edge" />
      {most}
    </span>
  );
}
