import type { ReactNode } from "react";
import type { Cell } from "@/engine/rules/cell";
import { covers, type Placement } from "@/engine/rules/placement";
import { wrecksIn } from "@/engine/rules/shot";
import { cellUnits } from "./geometry";
import { Crosshair, LastShot, Mark } from "./marks";
import type { Scene } from "./scene";
import { type ShipLook, ShipOnBoard } from "./ship";

export const gridPath = Array.from({ length: 9 }, (_, line) => {
  const offset = (line + 1) * cellUnits;
  return `M${offset} 0V100M0 ${offset}H100`;
}).join("");

export function Drawing({
  scene,
  underlay,
  overlay,
}: {
  scene: Scene;
  underlay?: ReactNode;
  overlay?: ReactNode;
}): ReactNode {
  const { ships = [], shots = [], cleared = [], blocked = [], crosshair, lifted, held } = scene;
  const wrecks = wrecksIn(shots);
  const last = shots.at(-1);
  const isSunk = (cell: Cell): boolean => wrecks.some((wreck) => covers(wreck, cell));

  function lookOf({ from }: Placement): ShipLook {
    if (from === lifted?.from) return "lifted";
    if (underlay) return "faint";
    return blocked.some((other) => other.from === from) ? "blocked" : "afloat";
  }

  return (
    <svg viewBox="0 0 100 100" className="absolute inset-0 size-full" aria-hidden="true">
      {underlay}
      <path d={gridPath} vectorEffect="non-scaling-stroke" className="stroke-grid" />
      {cleared.map((cell) => (
        <Mark key={cell} kind="cleared" cell={cell} />
      ))}
      {ships
        .filter(({ from }) => !isSunk(from))
        .map((placement) => (
          <ShipOnBoard key={placement.from} placement={placement} look={lookOf(placement)} />
        ))}
      {wrecks.map((wreck) => (
        <ShipOnBoard key={wreck.from} placement={wreck} look="wreck" isSinking={wreck === last?.sunk} />
      ))}
      {shots.map(({ cell, result }) => (
        <Mark key={cell} kind={isSunk(cell) ? "sunk" : result} cell={cell} isNew={cell === last?.cell} />
      ))}
      {last && <LastShot key={last.cell} cell={last.cell} isHit={last.result !== "miss"} />}
      {held && <ShipOnBoard placement={held.placement} look={held.fits ? "held" : "blocked"} />}
      {crosshair && <Crosshair {...crosshair} />}
      {overlay}
    </svg>
  );
}
