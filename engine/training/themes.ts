import { touchingHits } from "../rules/fits";
import { openHits, type Position, shipsAfloat } from "../rules/position";

export const themes = ["finishing", "touching", "gap", "last"] as const;
export type Theme = (typeof themes)[number];

const longestSmallShip = 3;

export function themeOf(position: Position): Theme {
  if (openHits(position).length > 0) return touchingHits(position) ? "touching" : "finishing";
  const [longest, another] = shipsAfloat(position);
  return longest && !another && longest.length <= longestSmallShip ? "last" : "gap";
}
