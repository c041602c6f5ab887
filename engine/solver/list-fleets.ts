import { type Position, shipsAfloat } from "../rules/position";
import type { Belief } from "./belief";
import { cellInSlot, starts } from "./lines";
import { addShip, allHits, chartWaters, removeShip } from "./waters";

/** One way for the afloat ships to lie. Fleets share the array of a place, so comparing arrays compares places. */
export type ListedFleet = readonly Uint8Array[];

/** Every way for the afloat ships to lie, where ships of one length are alike. It stops as soon as it has more than `most`. */
export function listFleets(position: Position, belief: Belief, most = Number.POSITIVE_INFINITY): ListedFleet[] {
  const waters = chartWaters(position, position.rules.mayTouch);
  if (!waters) return [];
  const covers = new Map(waters.covers.flat().map(({ length, start, hits }) => [`${length} ${start}`, hits]));
  const lengths = shipsAfloat(position).map(({ length }) => length);
  const options = starts.map((list, length) =>
    [...list]
      .filter((start) => belief.fresh[length]![start]! + belief.wounded[length]![start]! > 0)
      .map((start) => ({
        start,
        cells: cellInSlot.slice(start, start + length),
        hits: covers.get(`${length} ${start}`) ?? 0,
      })),
  );

  // Giving up as soon as the ships still to place cannot cover the bare hits keeps a board with many hits quick.
  const coverable = new Map<number, boolean>();
  const canCover = (placed: number, bare: number): boolean => {
    const length = lengths[placed];
    if (bare === 0 || length === undefined) return bare === 0;
    const key = bare * lengths.length + placed;
    const can =
      coverable.get(key) ??
      options[length]!.some(({ hits }) => (hits & ~bare) === 0 && canCover(placed + 1, bare & ~hits));
    coverable.set(key, can);
    return can;
  };

  const fleets: ListedFleet[] = [];
  const extend = (fleet: ListedFleet, previousStart: number, bare: number): void => {
    const length = lengths[fleet.length];
    if (length === undefined) return void fleets.push(fleet);
    // Ships of one length are listed in one order only.
    const least = length === lengths[fleet.length - 1] ? previousStart : 0;
    for (const { start, cells, hits } of options[length]!) {
      if (fleets.length > most) return;
      if (start < least || waters.blockers[length]![start] !== 0 || !canCover(fleet.length + 1, bare & ~hits)) continue;
      addShip(waters, length, start);
      extend([...fleet, cells], start, bare & ~hits);
      removeShip(waters, length, start);
    }
  };
  extend([], 0, allHits(waters));
  return fleets;
}
