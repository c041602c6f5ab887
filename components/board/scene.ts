import type { Cell } from "@/engine/rules/cell";
import { covers, makePlacementText, type Placement } from "@/engine/rules/placement";
import { type Report, wrecksIn } from "@/engine/rules/shot";
import { listed } from "../ui/words";

/** What a board shows. Wrecks come from the shots. */
export type Scene = {
  ships?: readonly Placement[];
  shots?: readonly Report[];
  /** Water where the rules allow no ship. */
  cleared?: readonly Cell[];
  crosshair?: { cell: Cell; isFired: boolean } | null;
  /** While placing: where the held ship was, where it would land, and the ships in a refused move. */
  lifted?: Placement | null;
  held?: { placement: Placement; fits: boolean } | null;
  blocked?: readonly Placement[];
};

/** A cell's name and state, as a screen reader says it. */
export function describeCell({ ships = [], shots = [], cleared = [], crosshair, held }: Scene, cell: Cell): string {
  const wreck = wrecksIn(shots).find((placement) => covers(placement, cell));
  if (wreck) return `${cell}, sunk ${wreck.ship}`;
  const states = [
    cell,
    ships.find((placement) => covers(placement, cell))?.ship,
    shots.find((shot) => shot.cell === cell)?.result,
    cleared.includes(cell) && "known empty",
    crosshair?.cell === cell && (crosshair.isFired ? "firing" : "aimed"),
    held && covers(held.placement, cell) && `${held.placement.ship} ${held.fits ? "fits" : "does not fit"} here`,
  ];
  return states.filter(Boolean).join(", ");
}

/** The whole of a board that is only looked at. */
export function describeScene({ ships = [], shots = [] }: Scene): string {
  const wrecks = wrecksIn(shots);
  const isSunk = (cell: Cell): boolean => wrecks.some((wreck) => covers(wreck, cell));
  const cells = (result: Report["result"]): Cell[] =>
    shots.filter((shot) => shot.result === result && !isSunk(shot.cell)).map(({ cell }) => cell);
  const parts = {
    Afloat: ships.filter(({ from }) => !isSunk(from)).map(makePlacementText),
    Sunk: wrecks.map(makePlacementText),
    Hits: cells("hit"),
    Misses: cells("miss"),
  };
  const sentences = Object.entries(parts).flatMap(([name, items]) =>
    items.length > 0 ? `${name}: ${listed(items)}.` : [],
  );
  return sentences.join(" ") || "No shots yet.";
}
