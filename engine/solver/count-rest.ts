import { spend } from "./budget";
import { countFew, countOne } from "./count-few";
import { type PlaceTable, starts } from "./lines";
import { addShip, removeShip, type Waters } from "./waters";

/** Counts the arrangements of the ships that have no place yet, and adds those that use each place to `fresh`, times `ways`. */
export function countRest(waters: Waters, mayTouch: boolean, ways: number, fresh: PlaceTable): number {
  const ships: number[] = [];
  for (const length of waters.lengths) for (let copy = 0; copy < waters.left[length]!; copy += 1) ships.push(length);
  return countShips(waters, ships, mayTouch, ways, fresh);
}

function countShips(
  waters: Waters,
  ships: readonly number[],
  mayTouch: boolean,
  ways: number,
  fresh: PlaceTable,
): number {
  const length = ships[0];
  if (length === undefined) return 1;
  const hasShortcut = mayTouch && ships.length <= 3;
  spend(hasShortcut ? 8 * ships.length : 2);
  if (ships.length === 1) return countOne(waters, length, ways, fresh);
  if (hasShortcut) return countFew(waters, ships, ways, fresh);

  const others = ships.slice(1);
  let total = 0;
  for (const start of starts[length]!) {
    if (waters.blockers[length]![start] !== 0) continue;
    addShip(waters, length, start);
    const arrangements = countShips(waters, others, mayTouch, ways, fresh);
    removeShip(waters, length, start);
    fresh[length]![start]! += ways * arrangements;
    total += arrangements;
  }
  return total;
}
