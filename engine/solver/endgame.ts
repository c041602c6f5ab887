// With few fleets left, they can be listed, and a shot judged by playing every one of them out.

import { indexOfCell } from "../rules/cell";
import type { Position } from "../rules/position";
import type { Belief } from "./belief";
import { cellCount } from "./lines";
import { type ListedFleet, listFleets } from "./list-fleets";
import { colourOf } from "./sweep";

/** For each candidate, the mean number of misses still to come if it is fired at, and then always the likeliest cell. */
export function missesAfter(position: Position, belief: Belief, candidates: readonly number[]): number[] {
  const fleets = listFleets(position, belief);
  return candidates.map((first) => totalOf(playOut(position, fleets, evenCells, first)) / fleets.length);
}

/** The chance of each number of misses still to come, for a shooter who leans to the better colour of a checkerboard. */
export function countMisses(position: Position, fleets: readonly ListedFleet[]): number[] {
  const [one, other] = leanings.map((worth) => playOut(position, fleets, worth));
  return (totalOf(one!) <= totalOf(other!) ? one! : other!).map((count) => count / fleets.length);
}

const evenCells = new Float64Array(cellCount).fill(1);
const leanings = [0, 1].map((colour) => evenCells.map((_, cell) => (colourOf(cell) === colour ? 1.15 : 1)));

function totalOf(fleetsByMisses: readonly number[]): number {
  return fleetsByMisses.reduce((sum, count, misses) => sum + count * misses, 0);
}

/** How many of the fleets take each number of misses, if each shot goes to the cell whose chance times `worth` is highest. */
function playOut(position: Position, all: readonly ListedFleet[], worth: Float64Array, first?: number): number[] {
  const fired = new Uint8Array(cellCount);
  for (const { cell } of position.shots) fired[indexOfCell(cell)] = 1;
  const scores = new Float64Array(cellCount);
  const fleetsByMisses: number[] = [];

  function likeliest(fleets: readonly ListedFleet[]): number {
    scores.fill(0);
    let best = -1;
    for (const fleet of fleets) {
      for (const ship of fleet) {
        for (const cell of ship) {
          if (fired[cell] === 1) continue;
          scores[cell]! += worth[cell]!;
          if (best < 0 || scores[cell]! > scores[best]!) best = cell;
        }
      }
    }
    return best;
  }

  function fireAt(fleets: readonly ListedFleet[], cell: number, misses: number): void {
    if (cell < 0) {
      while (fleetsByMisses.length <= misses) fleetsByMisses.push(0);
      fleetsByMisses[misses]! += fleets.length;
      return;
    }
    fired[cell] = 1;
    const byAnswer = new Map<Uint8Array | "miss" | "hit", ListedFleet[]>();
    for (const fleet of fleets) {
      const struck = fleet.find((ship) => ship.includes(cell));
      const answer = !struck ? "miss" : struck.every((part) => fired[part] === 1) ? struck : "hit";
      const group = byAnswer.get(answer);
      if (group) group.push(fleet);
      else byAnswer.set(answer, [fleet]);
    }
    for (const [answer, group] of byAnswer)
      fireAt(group, group.length > 1 ? likeliest(group) : -1, misses + Number(answer === "miss"));
    fired[cell] = 0;
  }

  fireAt(all, first ?? likeliest(all), 0);
  return fleetsByMisses;
}
