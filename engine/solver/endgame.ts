// With few fleets left, they can be listed, and a shot judged by playing every one of them out.

import { indexOfCell } from "../rules/cell";
import { openHits, type Position, shipsAfloat } from "../rules/position";
import type { Belief } from "./belief";
import { cellCount, cellInSlot, starts } from "./lines";
import { chartWaters, lift, moor } from "./waters";

/** One way for the afloat ships to lie. Fleets share the array of a place, so comparing arrays compares places. */
type Fleet = readonly Uint8Array[];

function listFleets(position: Position, belief: Belief): Fleet[] {
  const waters = chartWaters(position, position.rules.mayTouch);
  if (!waters) return [];
  const hits = openHits(position).map(indexOfCell);
  const lengths = shipsAfloat(position).map(({ length }) => length);
  const options = starts.map((list, length) =>
    [...list]
      .filter((start) => belief.fresh[length]![start]! + belief.wounded[length]![start]! > 0)
      .map((start) => ({ start, cells: cellInSlot.slice(start, start + length) })),
  );

  const fleets: Fleet[] = [];
  const extend = (fleet: Fleet, previousStart: number): void => {
    const length = lengths[fleet.length];
    if (length === undefined) {
      if (hits.every((hit) => fleet.some((ship) => ship.includes(hit)))) fleets.push(fleet);
      return;
    }
    // Ships of one length are listed in one order only.
    const least = length === lengths[fleet.length - 1] ? previousStart : 0;
    for (const { start, cells } of options[length]!) {
      if (start < least || waters.blockers[length]![start] !== 0) continue;
      moor(waters, length, start);
      extend([...fleet, cells], start);
      lift(waters, length, start);
    }
  };
  extend([], 0);
  return fleets;
}

/** For each candidate, the mean number of misses still to come if it is fired at, and then always the likeliest cell. */
export function missesAfter(position: Position, belief: Belief, candidates: readonly number[]): number[] {
  const fired = new Uint8Array(cellCount);
  for (const { cell } of position.shots) fired[indexOfCell(cell)] = 1;
  const counts = new Int32Array(cellCount);

  function likeliest(fleets: readonly Fleet[]): number {
    counts.fill(0);
    let best = -1;
    for (const fleet of fleets) {
      for (const ship of fleet) {
        for (const cell of ship) {
          if (fired[cell] === 1) continue;
          counts[cell]! += 1;
          if (best < 0 || counts[cell]! > counts[best]!) best = cell;
        }
      }
    }
    return best;
  }

  function totalMisses(fleets: readonly Fleet[], cell: number): number {
    if (cell < 0) return 0;
    fired[cell] = 1;
    const byAnswer = new Map<Uint8Array | "miss" | "hit", Fleet[]>();
    for (const fleet of fleets) {
      const struck = fleet.find((ship) => ship.includes(cell));
      const answer = !struck ? "miss" : struck.every((part) => fired[part] === 1) ? struck : "hit";
      const group = byAnswer.get(answer);
      if (group) group.push(fleet);
      else byAnswer.set(answer, [fleet]);
    }
    let misses = byAnswer.get("miss")?.length ?? 0;
    for (const group of byAnswer.values()) if (group.length > 1) misses += totalMisses(group, likeliest(group));
    fired[cell] = 0;
    return misses;
  }

  const fleets = listFleets(position, belief);
  return candidates.map((cell) => totalMisses(fleets, cell) / fleets.length);
}
