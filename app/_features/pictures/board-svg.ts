import { atCell, cellUnits, gridPath } from "@/components/board/geometry";
import { burstPath, crossPath } from "@/components/board/marks";
import { silhouettes } from "@/components/board/silhouettes";
import type { Cell } from "@/engine/rules/cell";
import { covers, directionOf, type Placement } from "@/engine/rules/placement";
import { type Report, wrecksIn } from "@/engine/rules/shot";
import { colours } from "./svg";

/** In pixels, but for `size`, which is in cells. */
export type Square = { x: number; y: number; side: number; size: number };

/** Only the ships of `fleet` are drawn. */
export function boardSvg({ x, y, side, size }: Square, fleet: readonly Placement[], shots: readonly Report[]): string {
  const isSunk = ({ cell }: Pick<Report, "cell">): boolean => wrecksIn(shots).some((wreck) => covers(wreck, cell));
  const ships = fleet.map((placement) => {
    const { hull, deck } = silhouettes[placement.ship];
    const paths = isSunk({ cell: placement.from })
      ? `<path d="${hull}" fill="${colours.wreck}" stroke="${colours.signal}" stroke-width="0.4"/>`
      : `<path d="${hull}" fill="${colours.hull}"/><path d="${deck}" fill="${colours.deck}"/>`;
    return `<g transform="${atCell(placement.from)} rotate(${directionOf(placement) === "down" ? 90 : 0})">${paths}</g>`;
  });
  const marks = shots.map((shot) => {
    const at = `transform="${atCell(shot.cell)}"`;
    if (shot.result === "miss")
      return `<circle ${at} r="1.9" fill="none" stroke="${colours.splash}" stroke-width="0.65"/>`;
    return isSunk(shot)
      ? `<path ${at} d="${crossPath}" stroke="${colours.signal}" stroke-width="0.9"/>`
      : `<path ${at} d="${burstPath}" fill="${colours.signal}"/>`;
  });
  const sea = `<rect width="${size * cellUnits}" height="${size * cellUnits}" rx="1.5" fill="${colours.water}"/><path d="${gridPath(size)}" stroke="${colours.grid}" stroke-width="0.25"/>`;
  return `<g transform="translate(${x} ${y}) scale(${side / size / cellUnits})">${sea}${ships.join("")}${marks.join("")}</g>`;
}

/** Points out one cell. */
export function ringSvg({ x, y, side, size }: Square, cell: Cell): string {
  const place = `translate(${x} ${y}) scale(${side / size / cellUnits}) ${atCell(cell)}`;
  return `<circle transform="${place}" r="6" fill="none" stroke="${colours.ink}" stroke-width="0.8"/>`;
}
