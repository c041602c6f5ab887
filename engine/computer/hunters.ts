// The levels that play by rules of thumb.

import { pick, type Random } from "@/engine/random";
import { type Cell, columnOf, rowOf } from "@/engine/rules/cell";
import { besideHits, endsOfLines, openCells, unfiredCells } from "@/engine/rules/open-cells";
import { cellsOf, placementsOf } from "@/engine/rules/placement";
import { openHits, type Position, shipsAfloat } from "@/engine/rules/position";

/** A salvo may have more shots than there are cells worth firing at. */
function firstWithAny(position: Position, ...lists: Cell[][]): Cell[] {
  return lists.find((cells) => cells.length > 0) ?? unfiredCells(position);
}

export function deckhandShot(position: Position, random: Random): Cell {
  return pick(unfiredCells(position), random);
}

export function bosunShot(position: Position, random: Random): Cell {
  const open = openCells(position);
  return pick(firstWithAny(position, besideHits(openHits(position), open), open), random);
}

export function captainShot(position: Position, random: Random): Cell {
  return pick(captainChoices(position), random);
}

/** The cells that the Captain draws from. They are what a careful person would think of first. */
export function captainChoices(position: Position): Cell[] {
  const hits = openHits(position);
  const open = openCells(position);
  const usable = new Set([...open, ...hits]);
  const afloat = shipsAfloat(position);
  const shortest = afloat.slice(-1);
  const gaps = shortest
    .flatMap((ship) => placementsOf(ship, position.rules.size))
    .map(cellsOf)
    .filter((cells) => cells.every((cell) => usable.has(cell)));

  if (hits.length > 0) {
    const roomy = new Set(gaps.filter((cells) => cells.some((cell) => hits.includes(cell))).flat());
    const beside = besideHits(hits, open);
    const finishing = [endsOfLines(hits, open), beside.filter((cell) => roomy.has(cell)), beside];
    if (beside.length > 0) return firstWithAny(position, ...finishing);
  }
  return searchChoices(
    position,
    gaps.filter((cells) => !cells.some((cell) => hits.includes(cell))),
    open,
  );
}

function searchChoices(position: Position, gaps: readonly Cell[][], open: Cell[]): Cell[] {
  // Any ship longer than a boat covers both colours of a checkerboard, so one is enough: the one with less left.
  const roomy = [...new Set(gaps.flat())];
  const colours = [0, 1].map((colour) => roomy.filter((cell) => (columnOf(cell) + rowOf(cell)) % 2 === colour));
  const [one = [], other = []] = colours;
  const sweep = one.length === other.length ? roomy : one.length < other.length ? one : other;
  return firstWithAny(position, sweep, roomy, open);
}
