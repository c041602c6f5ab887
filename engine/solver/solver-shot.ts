import { type Cell, cellAtIndex } from "../rules/cell";
import { type Position, shipsAfloat } from "../rules/position";
import type { Belief } from "./belief";
import { rankShots } from "./choose-shot";
import { missesAfter } from "./endgame";
import { orEstimated } from "./estimate";
import { exactBelief, isAlwaysCountable } from "./exact";
import { evenWeightsOn, roughBelief } from "./rough";

/** Up to this many fleets are played out one by one. */
const endgameFleets = 60;

/** Counting is cheap with few ships, and needed on a crowded board, where ships are far from independent. */
function countsExactly(position: Position): boolean {
  const { rules, shots } = position;
  const ships = shipsAfloat(position).length;
  if (!rules.mayTouch) return ships <= 2;
  return ships <= 3 || (isAlwaysCountable(position) && rules.size ** 2 - shots.length <= 65);
}

/** What the solver chooses by. It is quick, and may give a little chance to a cell that is ruled out. */
export function solverBelief(position: Position): Belief {
  const { size, mayTouch } = position.rules;
  return countsExactly(position)
    ? exactBelief(position)
    : orEstimated(position, () => roughBelief(position, { weights: evenWeightsOn(size), mayTouch }));
}

/** The best shot against a uniformly drawn fleet. Its effort depends on the position alone, and so does its answer. */
export function solverShot(position: Position): Cell {
  return solverShotBy(position, solverBelief(position));
}

/** For a caller that has the position's `solverBelief` already. */
export function solverShotBy(position: Position, belief: Belief): Cell {
  const ranked = rankShots(position, belief);
  if (!countsExactly(position) || belief.total > endgameFleets || position.aimed?.length)
    return cellAtIndex(ranked[0]!);
  const misses = missesAfter(position, belief, ranked);
  return cellAtIndex(ranked[misses.indexOf(Math.min(...misses))]!);
}
