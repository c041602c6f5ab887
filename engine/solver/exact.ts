import type { Position } from "../rules/position";
import { shipsAfloat } from "../rules/position";
import { type Belief, emptyBelief } from "./belief";
import { countRest } from "./count-rest";
import { coverHits } from "./cover-hits";
import { openingBelief } from "./opening";
import { chartWaters } from "./waters";

/** Up to five ships that may touch are counted in a moment, whatever the position. */
export function isAlwaysCountable(position: Position): boolean {
  return position.rules.mayTouch && shipsAfloat(position).length <= 5;
}

/**
 * Counts every fleet that agrees with the shots, each ship distinct. The counts are whole numbers well within a
 * double. Where ships may not touch there is no shortcut for the last three, so it suits few ships only.
 */
export function exactBelief(position: Position): Belief {
  const { mayTouch } = position.rules;
  const opening = openingBelief(position);
  if (opening) return opening;
  const waters = chartWaters(position, mayTouch);
  return waters ? coverHits(waters, (ways, fresh) => countRest(waters, mayTouch, ways, fresh)) : emptyBelief();
}
