import clsx from "clsx";
import type { ReactNode } from "react";
import { memo } from "react";
import type { Cell } from "@/engine/rules/cell";
import { atCell } from "./geometry";

// Each state has a shape of its own, so that none is told by colour alone.

export const burstPath =
  "M0 -4.1L0.9 -1.9L3.1 -3L2.1 -0.8L4.1 0.2L1.9 1L2.8 3.1L0.7 2.1L-0.2 4.1L-1 1.9L-3.1 2.8L-2.1 0.7L-4.1 -0.2L-1.9 -1L-2.8 -3.1L-0.7 -2.1Z";
export const crossPath = "M-1.5 -1.5L1.5 1.5M1.5 -1.5L-1.5 1.5";

export type MarkKind = "miss" | "hit" | "sunk" | "cleared";

export const Mark = memo(
  ({ kind, cell, isNew = false }: { kind: MarkKind; cell: Cell; isNew?: boolean }): ReactNode => {
    const impact = isNew && "board-impact";
    return (
      <g transform={atCell(cell)} data-mark={kind}>
        {kind === "miss" && <circle r="1.9" className={clsx("fill-none stroke-splash stroke-[0.65]", impact)} />}
        {kind === "hit" && <path d={burstPath} className={clsx("fill-signal stroke-water stroke-[0.45]", impact)} />}
        {kind === "sunk" && <path d={crossPath} strokeLinecap="round" className="stroke-signal stroke-[0.9]" />}
        {kind === "cleared" && <rect x="-5" y="-5" width="10" height="10" className="fill-splash/12" />}
        {kind === "cleared" && <circle r="0.6" className="fill-splash" />}
      </g>
    );
  },
);

export function LastShot({ cell, isHit }: { cell: Cell; isHit: boolean }): ReactNode {
  return (
    <g transform={atCell(cell)}>
      <circle r="9" className={clsx("board-effect", isHit ? "fill-signal" : "fill-none stroke-splash")} />
      <path
        d="M-4.5 -2.2V-4.5H-2.2M2.2 -4.5H4.5V-2.2M4.5 2.2V4.5H2.2M-2.2 4.5H-4.5V2.2"
        className="fill-none stroke-ink stroke-[0.5]"
      />
    </g>
  );
}

export function Crosshair({ cell, isFired }: { cell: Cell; isFired: boolean }): ReactNode {
  return (
    <g transform={atCell(cell)} className={clsx("fill-none stroke-[0.6]", isFired ? "stroke-signal" : "stroke-ink")}>
      <circle r="2.8" />
      <path d="M-4.5 0H-1.2M1.2 0H4.5M0 -4.5V-1.2M0 1.2V4.5" />
    </g>
  );
}
