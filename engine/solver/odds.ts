import { seededRandom } from "../random";
import { allCells, type Cell, indexOfCell } from "../rules/cell";
import { openHits, type Position, shipsAfloat } from "../rules/position";
import { type Belief, cellChances } from "./belief";
import { exactBelief } from "./exact";
import { type Effort, sampledBelief } from "./sample";

export type Odds = {
  exact: boolean;
  /** How many fleets agree with the shots, each ship distinct. Null when the chances are estimated. */
  fleets: number | null;
  /** The hit chance of each cell not yet fired at, if every such fleet is equally likely. */
  chances: Partial<Record<Cell, number>>;
};

/** Where ships may not touch, fleets are counted one by one, and only if a first look finds about this many or fewer. */
const countableFleets = 400_000;
const firstLook: Effort = { worth: 200, most: 20_000 };
/** A chance's standard error is at most 0.5 / √worth: 0.2 points with up to six ships afloat, and 0.4 with more. */
const withFewShips: Effort = { worth: 62_500, most: 1_000_000 };
const withManyShips: Effort = { worth: 15_625, most: 200_000 };

const inAHurry: Effort = { worth: 2500, most: 10_000 };

/** The same for a position every time, whether counted or estimated. */
export function oddsOf(position: Position): Odds {
  return costedOdds(position, false).odds;
}

/** `cost` grows with the time that an estimate took, and is the same on every machine. A hurried estimate is rougher. */
export function costedOdds(position: Position, isHurried: boolean): { odds: Odds; cost: number } {
  const estimate = position.rules.mayTouch ? null : estimateIfUncountable(position, isHurried);
  const { total, fresh, wounded } = estimate ?? exactBelief(position);
  const byIndex = cellChances(fresh, wounded);
  const fired = new Set(position.shots.map(({ cell }) => cell));
  // A sum of chances can round to just over 1.
  const entries = allCells
    .filter((cell) => !fired.has(cell))
    .map((cell) => [cell, Math.min(1, byIndex[indexOfCell(cell)]!)]);
  return {
    odds: { exact: !estimate, fleets: estimate ? null : total, chances: Object.fromEntries(entries) },
    cost: (estimate?.draws ?? 0) * (shipsAfloat(position).length + openHits(position).length),
  };
}

function estimateIfUncountable(position: Position, isHurried: boolean): (Belief & { draws: number }) | null {
  const random = seededRandom(position.shots.length);
  if (sampledBelief(position, firstLook, random).total <= countableFleets) return null;
  const effort = shipsAfloat(position).length <= 6 ? withFewShips : withManyShips;
  return sampledBelief(position, isHurried ? inAHurry : effort, random);
}
