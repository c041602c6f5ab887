// The levels that play by rules of thumb.

import { pick, type Random } from "@/engine/random";
import { allCells, type Cell, cellBeside, columnOf, rowOf, sides } from "@/engine/rules/cell";
import { cellsOf, placementsOf } from "@/engine/rules/placement";
import { clearedCells, openHits, type Position, shipsAfloat } from "@/engine/rules/position";

function cellsExcept(excluded: readonly Cell[]): Cell[] {
  const set = new Set(excluded);
  return allCells.filter((cell) => !set.has(cell));
}

function unfired({ shots }: Position): Cell[] {
  return cellsExcept(shots.map(({ cell }) => cell));
}

function allowed(position: Position): Cell[] {
  return cellsExcept([...position.shots.map(({ cell }) => cell), ...clearedCells(position)]);
}

function besideHits(hits: readonly Cell[], open: readonly Cell[]): Cell[] {
  const beside = new Set(hits.flatMap((hit) => sides.map(([right, down]) => cellBeside(hit, right, down))));
  return open.filter((cell) => beside.has(cell));
}

/** The open cells that would make a row of two or more hits longer. */
function endsOfLines(hits: readonly Cell[], open: readonly Cell[]): Cell[] {
  const isHit = (cell: Cell | null): boolean => cell !== null && hits.includes(cell);
  return open.filter((cell) =>
    sides.some(([right, down]) => isHit(cellBeside(cell, right, down)) && isHit(cellBeside(cell, 2 * right, 2 * down))),
  );
}

function firstWithAny(...lists: Cell[][]): Cell[] {
  return lists.find((cells) => cells.length > 0) ?? [];
}

export function deckhandShot(position: Position, random: Random): Cell {
  return pick(unfired(position), random);
}

export function bosunShot(position: Position, random: Random): Cell {
  const open = allowed(position);
  return pick(firstWithAny(besideHits(openHits(position), open), open), random);
}

export function captainShot(position: Position, random: Random): Cell {
  return pick(captainChoices(position), random);
}

/** The cells that the Captain draws from. They are what a careful person would think of first. */
export function captainChoices(position: Position): Cell[] {
  const hits = openHits(position);
  const open = allowed(position);
  const usable = new Set([...open, ...hits]);
  const afloat = shipsAfloat(position);
  const shortest = afloat.slice(-1);
  const gaps = shortest
    .flatMap(placementsOf)
    .map(cellsOf)
    .filter((cells) => cells.every((cell) => usable.has(cell)));

  if (hits.length > 0) {
    const roomy = new Set(gaps.filter((cells) => cells.some((cell) => hits.includes(cell))).flat());
    const beside = besideHits(hits, open);
    return firstWithAny(
      endsOfLines(hits, open),
      beside.filter((cell) => roomy.has(cell)),
      beside,
    );
  }

  // Any ship longer than a boat covers both colours of a checkerboard, so one is enough: the one with less left.
  const roomy = [...new Set(gaps.flat())];
  const colours = [0, 1].map((colour) => roomy.filter((cell) => (columnOf(cell) + rowOf(cell)) % 2 === colour));
  const [one = [], other = []] = colours;
  const sweep = one.length === other.length ? roomy : one.length < other.length ? one : other;
  return firstWithAny(sweep, roomy);
}
