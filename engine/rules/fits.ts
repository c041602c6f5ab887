// Where a ship still fits, as a person counts it on the board: one ship at a time, with no thought for the others.

import { type Cell, shareSide } from "./cell";
import { cellsOf, claimedBy, placementsOf } from "./placement";
import { openHits, type Position, shipsAfloat } from "./position";
import type { Ship } from "./rule-set";
import { wrecksIn } from "./shot";

/** The cells of each place where the ship could lie, and still be afloat. */
export function fitsOf(position: Position, ship: Ship): Cell[][] {
  const { rules, shots } = position;
  const hits = openHits(position);
  const closed = new Set([
    ...shots.flatMap(({ cell, result }) => (result === "miss" ? cell : [])),
    ...wrecksIn(shots).flatMap((wreck) => claimedBy(wreck, rules.mayTouch)),
  ]);
  const hitsAmong = (cells: readonly Cell[]): number => cells.filter((cell) => hits.includes(cell)).length;
  return placementsOf(ship, rules.size).flatMap((placement) => {
    const cells = cellsOf(placement);
    if (cells.some((cell) => closed.has(cell)) || hitsAmong(cells) === ship.length) return [];
    return hitsAmong(claimedBy(placement, rules.mayTouch)) === hitsAmong(cells) ? [cells] : [];
  });
}

/** Two hits side by side that no one ship can lie on, so that two ships touch there. */
export function touchingHits(position: Position): [Cell, Cell] | null {
  const hits = openHits(position);
  const pairs = hits.flatMap((one, index) =>
    hits.slice(index + 1).flatMap((other): [Cell, Cell][] => (shareSide(one, other) ? [[one, other]] : [])),
  );
  if (pairs.length === 0) return null;
  const fits = shipsAfloat(position).flatMap((ship) => fitsOf(position, ship));
  return pairs.find((pair) => !fits.some((cells) => pair.every((hit) => cells.includes(hit)))) ?? null;
}
