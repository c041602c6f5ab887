import { gridPath } from "@/components/board/drawing";
import { atCell } from "@/components/board/geometry";
import { burstPath, crossPath } from "@/components/board/marks";
import { silhouettes } from "@/components/board/silhouettes";
import { covers, directionOf, type Placement } from "@/engine/rules/placement";
import { type Report, wrecksIn } from "@/engine/rules/shot";

/** The dark theme's, written out because the picture is drawn without the stylesheet. */
const colours = {
  water: "#0e2a46",
  grid: "#24476a",
  hull: "#c3d2dd",
  deck: "#56718a",
  wreck: "#3d4553",
  splash: "#82aed0",
  signal: "#ff9052",
};

/** It holds shapes only, and so no text of any user's. */
export function boardSvg(fleet: readonly Placement[], shots: readonly Report[]): string {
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
  const sea = `<rect width="100" height="100" rx="1.5" fill="${colours.water}"/><path d="${gridPath}" stroke="${colours.grid}" stroke-width="0.25"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${sea}${ships.join("")}${marks.join("")}</svg>`;
}
