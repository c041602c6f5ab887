// Estimates a belief by importance sampling, for fleets too many to count.
//
// A draw covers the open hits, then puts each other ship, longest first, in one of the places still free. That favours
// fleets whose first ships leave little room, so each draw is weighted by one over its chance of being drawn. The mean
// weight is then an unbiased estimate of the number of fleets, and likewise of the number that use each place.

import type { Random } from "../random";
import { allCells, indexOfCell, isOnBoard } from "../rules/cell";
import { claimedBy } from "../rules/placement";
import type { Position } from "../rules/position";
import { openHits } from "../rules/position";
import { wrecksIn } from "../rules/shot";
import { type Belief, emptyBelief, normalize } from "./belief";
import { byLength } from "./lines";
import { countPlaces, fitsIn, narrow, nthPlace, roomsLeft, roomWithout } from "./room";
import { chartWaters } from "./waters";

/** Drawing stops once the draws are worth as much as `worth` unweighted ones, or after `most` of them. */
export type Effort = { worth: number; most: number };

export type Estimate = Belief & { draws: number; worth: number };

const leanToHit = 5;

const roomTables = { touching: roomsLeft(true), apart: roomsLeft(false) };

export function sampledBelief(position: Position, effort: Effort, random: Random): Estimate {
  const { mayTouch, size } = position.rules;
  const waters = chartWaters(position, mayTouch);
  if (!waters) return { ...emptyBelief(), draws: 0, worth: 0 };
  const { lengths, covers } = waters;
  const fleetSizes = Uint8Array.from(waters.left);
  const roomAfter = mayTouch ? roomTables.touching : roomTables.apart;
  const wholeRoom = roomWithout([
    ...allCells.filter((cell) => !isOnBoard(cell, size)),
    ...position.shots.filter(({ result }) => result === "miss").map(({ cell }) => cell),
    ...wrecksIn(position.shots).flatMap((wreck) => claimedBy(wreck, mayTouch)),
  ]);
  // A ship with few places elsewhere is the likelier to be the wounded one. Drawing it so keeps the weights even.
  const scarcity = byLength((length) => 1 / Math.max(1, countPlaces(wholeRoom, length)));
  // So is a ship that lies on several hits, where ships may touch and could have one each.
  const leans = covers.map((options) =>
    Float64Array.from(options, ({ length, count }) => scarcity[length]! * (mayTouch ? leanToHit ** (count - 1) : 1)),
  );
  const hits = openHits(position).map(indexOfCell);
  // A hit with few ways to be covered goes first, while it still has them.
  const order = [...hits.keys()].sort((one, other) => (mayTouch ? covers[one]!.length - covers[other]!.length : 0));

  const belief = emptyBelief();
  const room = wholeRoom.slice();
  const left = fleetSizes.slice();
  const drawnTables: Float64Array[] = [];
  const drawnStarts: number[] = [];
  const runningTotals = new Float64Array(Math.max(0, ...covers.map((options) => options.length)));
  let drawn = 0;

  function put(table: Belief["fresh"], length: number, start: number): void {
    narrow(room, roomAfter[length]![start]!);
    left[length]! -= 1;
    drawnTables[drawn] = table[length]!;
    drawnStarts[drawn] = start;
    drawn += 1;
  }

  /** This and the next return their part of the draw's weight, which is 0 at a dead end. */
  function drawWounded(): number {
    let weight = 1;
    for (const hit of order) {
      if (!fitsIn(room, 1, hits[hit]!)) continue;
      const [options, lean] = [covers[hit]!, leans[hit]!];
      let total = 0;
      for (let index = 0; index < options.length; index += 1) {
        const { length, start } = options[index]!;
        if (fitsIn(room, length, start)) total += left[length]! * lean[index]!;
        runningTotals[index] = total;
      }
      if (total === 0) return 0;
      const target = random() * total;
      let chosen = 0;
      while (runningTotals[chosen]! <= target) chosen += 1;
      const cover = options[chosen]!;
      weight *= total / lean[chosen]!;
      put(belief.wounded, cover.length, cover.start);
    }
    return weight;
  }

  function drawFresh(): number {
    let weight = 1;
    for (const length of lengths) {
      while (left[length]! > 0) {
        const count = countPlaces(room, length);
        if (count === 0) return 0;
        weight *= count;
        put(belief.fresh, length, nthPlace(room, length, Math.floor(random() * count)));
      }
    }
    return weight;
  }

  let draws = 0;
  let squares = 0;
  for (; draws < effort.most && belief.total ** 2 <= effort.worth * squares; draws += 1) {
    room.set(wholeRoom);
    left.set(fleetSizes);
    drawn = 0;
    const wounded = drawWounded();
    const weight = wounded && wounded * drawFresh();
    for (let ship = 0; ship < drawn; ship += 1) drawnTables[ship]![drawnStarts[ship]!]! += weight;
    belief.total += weight;
    squares += weight ** 2;
  }
  const worth = squares > 0 ? belief.total ** 2 / squares : 0;
  return { ...normalize(belief), total: belief.total / draws, draws, worth };
}
