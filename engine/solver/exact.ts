import type { Position } from "../rules/position";
import { type Belief, emptyBelief } from "./belief";
import { countFew, countOne } from "./count-few";
import { coverHits } from "./cover-hits";
import { type PlaceTable, starts } from "./lines";
import { chartWaters, lift, moor, type Waters } from "./waters";

/**
 * Counts every fleet that agrees with the shots, each ship distinct. The counts are whole numbers well within a
 * double. Where ships may not touch there is no shortcut for the last three, so it suits few ships only.
 */
export function exactBelief(position: Position): Belief {
  const { mayTouch } = position.rules;
  const waters = chartWaters(position, mayTouch);
  return waters
    ? coverHits(waters, (ways, fresh) => countRest(waters, shipsLeft(waters), mayTouch, ways, fresh))
    : emptyBelief();
}

function shipsLeft({ lengths, left }: Waters): number[] {
  const ships: number[] = [];
  for (const length of lengths) for (let copy = 0; copy < left[length]!; copy += 1) ships.push(length);
  return ships;
}

function countRest(
  waters: Waters,
  ships: readonly number[],
  mayTouch: boolean,
  ways: number,
  fresh: PlaceTable,
): number {
  const length = ships[0];
  if (length === undefined) return 1;
  if (ships.length === 1) return countOne(waters, length, ways, fresh);
  if (mayTouch && ships.length <= 3) return countFew(waters, ships, ways, fresh);

  const others = ships.slice(1);
  let total = 0;
  for (const start of starts[length]!) {
    if (waters.blockers[length]![start] !== 0) continue;
    moor(waters, length, start);
    const arrangements = countRest(waters, others, mayTouch, ways, fresh);
    lift(waters, length, start);
    fresh[length]![start]! += ways * arrangements;
    total += arrangements;
  }
  return total;
}
