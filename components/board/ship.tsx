import clsx from "clsx";
import type { ReactNode } from "react";
import { directionOf, type Placement } from "@/engine/rules/placement";
import type { Ship } from "@/engine/rules/rule-set";
import { atCell, cellUnits } from "./geometry";
import { silhouettes } from "./silhouettes";

/** A `faint` ship lets the odds of its cells be read. */
export type ShipLook = "afloat" | "faint" | "wreck" | "lifted" | "held" | "blocked";

const hullStyles: Record<ShipLook, string> = {
  afloat: "fill-hull",
  faint: "fill-hull/15 stroke-hull/70 stroke-[0.35]",
  wreck: "fill-wreck stroke-signal stroke-[0.7] [paint-order:stroke]",
  lifted: "fill-hull opacity-25",
  held: "fill-focus",
  blocked: "fill-signal/35 stroke-signal stroke-[0.5] [stroke-dasharray:1.4_0.9]",
};

type ShipOnBoardProps = { placement: Placement; look: ShipLook; isSinking?: boolean };

export function ShipOnBoard({ placement, look, isSinking }: ShipOnBoardProps): ReactNode {
  const { hull, deck } = silhouettes[placement.ship];
  const turn = directionOf(placement) === "down" ? " rotate(90)" : "";
  return (
    <g transform={atCell(placement.from) + turn} data-ship={placement.ship} data-look={look}>
      <path d={hull} className={clsx(hullStyles[look], isSinking && "board-sinking")} />
      {(look === "afloat" || look === "held") && <path d={deck} className="fill-deck" />}
    </g>
  );
}

/** A ship outside the board. It is 1em tall. */
export function ShipIcon({ ship, isSunk = false }: { ship: Ship; isSunk?: boolean }): ReactNode {
  const { hull, deck } = silhouettes[ship.ship];
  const width = ship.length * cellUnits;
  return (
    <svg
      viewBox={`-5 -5 ${width} ${cellUnits}`}
      width={`${ship.length}em`}
      height="1em"
      className="shrink-0"
      aria-hidden="true"
    >
      <path d={hull} className={isSunk ? "fill-none stroke-edge stroke-[0.7]" : "fill-hull"} />
      {isSunk ? (
        <path d={`M-4 3.5L${width - 6} -3.5`} className="stroke-signal stroke-[1.2]" />
      ) : (
        <path d={deck} className="fill-deck" />
      )}
    </svg>
  );
}
