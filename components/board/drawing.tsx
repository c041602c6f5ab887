import type { ReactNode } from "react";
import type { Cell } from "@/engine/rules/cell";
import { covers, type Placement } from "@/engine/rules/placement";
import { wrecksIn } from "@/engine/rules/shot";
import { cellUnits, gridPath } from "./geometry";
import { Crosshair, LastShot, Mark } from "./marks";
import type { Scene } from "./scene";
import { type ShipLook, ShipOnBoard } from "./ship";

export function Drawing({
  size,
  scene,
  underlay,
  overlay,
}: {
  size: number;
  scene: Scene;
  underlay?: ReactNode;
  overlay?: ReactNode;
}): ReactNode {
  const { ships = [], shots = [], cleared = [], blocked = [], crosshairs, lastMove = 1, lifted, held } = scene;
  const wrecks = wrecksIn(shots);
  const latest = shots.slice(Math.max(0, shots.length - lastMove));
  const isSunk = (cell: Cell): boolean => wrecks.some((wreck) => covers(wreck, cell));

  function lookOf({ from }: Placement): ShipLook {
    if (from === lifted?.from) return "lifted";
    if (underlay) return "faint";
    return blocked.some((other) => other.from === from) ? "blocked" : "afloat";
  }

  return (
    <svg
      viewBox={`0 0 ${size * cellUnits} ${size * cellUnits}`}
      className="absolute inset-0 size-full"
      aria-hidden="true"
    >
      {underlay}
      <path d={gridPath(size)} vectorEffect="non-scaling-stroke" className="stroke-grid" />
      {cleared.map((cell) => (
        <Mark key={cell} kind="cleared" cell={cell} />
      ))}
      {ships
        .filter(({ from }) => !isSunk(from))
        .map((placement) => (
          <ShipOnBoard key={placement.from} placement={placement} look={lookOf(placement)} />
        ))}
      {wrecks.map((wreck) => (
        <ShipOnBoard
          key={wreck.from}
          placement={wreck}
          look="wreck"
          isSinking={latest.some(({ sunk }) => sunk === wreck)}
        />
      ))}
      {shots.map(({ cell, result }) => (
        <Mark
          key={cell}
          kind={isSunk(cell) ? "sunk" : result}
          cell={cell}
          isNew={latest.some((shot) => shot.cell === cell)}
        />
      ))}
      {latest.map(({ cell, result }) => (
        <LastShot key={cell} cell={cell} isHit={result !== "miss"} />
      ))}
      {held && <ShipOnBoard placement={held.placement} look={held.fits ? "held" : "blocked"} />}
      {crosshairs?.cells.map((cell) => (
        <Crosshair key={cell} cell={cell} isFired={crosshairs.isFired} />
      ))}
      {overlay}
    </svg>
  );
}
