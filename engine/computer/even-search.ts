// A shooter who fires at the likeliest cell reaches the unlikeliest places last in every game, so one fleet can beat it
// again and again. These weights bring the Admiral to each place of a short ship about equally soon.

import { LRUCache } from "lru-cache";
import { seededRandom } from "@/engine/random";
import { allCells, columnOf, indexOfCell, largestBoard, rowOf, shareSide } from "@/engine/rules/cell";
import { makeFleetText } from "@/engine/rules/fleet";
import { cellsOf, directionOf, distanceBetween, type Placement } from "@/engine/rules/placement";
import type { Position } from "@/engine/rules/position";
import { type Report, wrecksIn } from "@/engine/rules/shot";
import type { Belief } from "@/engine/solver/belief";
import { places, slotCount, startOf } from "@/engine/solver/lines";
import { mean, sum } from "@/engine/statistics";
import { evenCover } from "./place";

/**
 * For a destroyer that lies across, by its row and its left cell, in the top left quarter. The rest are mirror images.
 * Each was raised or lowered until the Admiral found that place as soon as any other, over simulated hunts.
 */
const destroyerWeights = [
  [2.7, 1.45, 1.77, 1.52, 1.63],
  [1, 1.33, 1.09, 1.2, 1.12],
  [1.02, 1.06, 1.15, 1.07, 1.06],
  [0.96, 1.11, 1.05, 1.06, 1.05],
  [0.94, 1.05, 1.05, 1.04, 1],
];
/** A wreck takes ways to lie from the cells around it, as the edge does. */
const byWreck = { alongside: 1.42, touching: 1.15, oneCellOff: 1.04 };
/** By length: how far, from 0 to 1, the longer ships are taken to cover the board evenly. */
const evenness = [0, 0, 0, 0.6, 0.2, 0.2];
/** Each game has its own tides: a random lean to some parts of the board, from a grid of this many points a side. */
const tides = { points: 4, strength: 0.62 };

function destroyerWeight(place: Placement): number {
  const [row, column] = [rowOf(place.from), columnOf(place.from)];
  const [line, along] = directionOf(place) === "across" ? [row, column] : [column, row];
  return destroyerWeights[Math.min(line, largestBoard - 1 - line)]?.[Math.min(along, largestBoard - 2 - along)] ?? 1;
}

function wreckWeight(place: Placement, wreck: Placement): number {
  const distance = distanceBetween(place, wreck);
  if (distance !== 1) return distance === 2 ? byWreck.oneCellOff : 1;
  const isAlongside = cellsOf(place).every((cell) => cellsOf(wreck).some((part) => shareSide(part, cell)));
  return isAlongside ? byWreck.alongside : byWreck.touching;
}

/** A level keeps nothing between shots, so the tides are drawn from its opening, which was itself drawn at random. */
function tidesOf(opening: readonly Report[]): (place: Placement) => number {
  const random = seededRandom(opening.reduce((seed, { cell }) => seed * largestBoard ** 2 + indexOfCell(cell), 0));
  const heights = Array.from({ length: tides.points ** 2 }, () => 2 * random() - 1);
  const nearness = (line: number, point: number): number =>
    Math.max(0, 1 - Math.abs((line * (tides.points - 1)) / (largestBoard - 1) - point));
  const byCell = allCells.map((cell) => {
    const shares = heights.map(
      (_, point) =>
        nearness(columnOf(cell), point % tides.points) * nearness(rowOf(cell), Math.floor(point / tides.points)),
    );
    return sum(shares.map((share, point) => share * (heights[point] ?? 0))) / Math.hypot(...shares);
  });
  return ({ from, to }) => Math.exp(tides.strength * mean([from, to].map((cell) => byCell[indexOfCell(cell)] ?? 0)));
}

function tableFor(length: number, weightOf: (place: Placement, index: number) => number): Float64Array {
  const table = new Float64Array(slotCount);
  for (const [index, place] of (places[length] ?? []).entries()) table[startOf(place)] = weightOf(place, index);
  return table;
}

const longShipTables = evenness.map((degree, length) => {
  const weights = evenCover(length, 4, largestBoard);
  return tableFor(length, (_, index) => (weights[index] ?? 1) ** degree);
});

/** They change only as a ship sinks, and a thread may be playing many games. */
const destroyerTables = new LRUCache<string, Float64Array>({ max: 500 });

function destroyerTable(opening: readonly Report[], wrecks: readonly Placement[]): Float64Array {
  const key = `${opening.map(({ cell }) => cell).join()} ${makeFleetText(wrecks)}`;
  const known = destroyerTables.get(key);
  if (known) return known;
  const tideAt = opening.length > 0 ? tidesOf(opening) : (): number => 1;
  const table = tableFor(2, (place) =>
    wrecks.reduce((weight, wreck) => weight * wreckWeight(place, wreck), destroyerWeight(place) * tideAt(place)),
  );
  destroyerTables.set(key, table);
  return table;
}

/** As many ships are expected as before, only in other places. */
function reweigh(chances: Float64Array, weights?: Float64Array): Float64Array {
  const weighed = chances.map((chance, start) => chance * (weights?.[start] ?? 1));
  const scale = sum(chances) / (sum(weighed) || 1);
  return weighed.map((chance) => chance * scale);
}

/** Only the classic fleet is played for a rating, and the weights are fitted to it. */
export function evenOut({ rules, shots }: Position, belief: Belief, openingShots: number): Belief {
  if (rules.fleetKind !== "classic") return belief;
  const destroyers = destroyerTable(shots.length < openingShots ? [] : shots.slice(0, openingShots), wrecksIn(shots));
  const fresh = belief.fresh.map((chances, length) =>
    reweigh(chances, length === 2 ? destroyers : longShipTables[length]),
  );
  return { ...belief, fresh };
}
