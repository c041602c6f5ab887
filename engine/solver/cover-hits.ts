import { type Belief, emptyBelief, normalize } from "./belief";
import type { PlaceTable } from "./lines";
import { addShip, allHits, removeShip, type Waters } from "./waters";

/**
 * Weighs the ships that are left once every open hit is covered. It returns the weight of all their arrangements,
 * and adds to `fresh` the weight of those that use each place, times `ways`.
 */
export type WeighRest = (ways: number, fresh: PlaceTable) => number;

/**
 * Tries every way of covering the open hits. Each step covers the first hit that is still bare, so each way is met
 * once. Ships of one length are tried as one, and count for as many as there are. Without `weights`, every place weighs 1.
 */
export function coverHits(waters: Waters, weighRest: WeighRest, weights?: PlaceTable): Belief {
  const belief = emptyBelief();
  const { covers, left, blockers } = waters;

  function search(bare: number, ways: number): number {
    if (bare === 0) return weighRest(ways, belief.fresh);
    let total = 0;
    for (const { length, start, hits } of covers[31 - Math.clz32(bare & -bare)]!) {
      if (left[length] === 0 || blockers[length]![start] !== 0) continue;
      const weight = left[length]! * (weights ? weights[length]![start]! : 1);
      if (weight === 0) continue;
      addShip(waters, length, start);
      const rest = weight * search(bare & ~hits, ways * weight);
      removeShip(waters, length, start);
      belief.wounded[length]![start]! += ways * rest;
      total += rest;
    }
    return total;
  }

  belief.total = search(allHits(waters), 1);
  return normalize(belief);
}
