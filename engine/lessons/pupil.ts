// A player who knows only what the lessons teach. The benchmark measures each lesson's worth by what it adds to those before.

import { pick, type Random } from "../random";
import { type Cell, columnOf, rowOf } from "../rules/cell";
import { besideHits, endsOfLines, openCells } from "../rules/open-cells";
import { openHits, type Position, shipsAfloat } from "../rules/position";
import { finishingCells, placesLeft, waysOver } from "./attempt";
import type { FiringLesson } from "./names";

/** One who takes a row of hits for one ship is done with them once a ship sinks, or the row is closed at both ends. */
function finishingOneShip(position: Position): Cell[] {
  const lastSinking = position.shots.findLastIndex(({ result }) => result === "sunk");
  const hits = openHits({ ...position, shots: position.shots.slice(lastSinking + 1) });
  const open = openCells(position);
  const alone = hits.filter((hit) => besideHits([hit], hits).length === 0);
  const ends = endsOfLines(hits, open);
  return ends.length > 0 ? ends : besideHits(alone, open);
}

/** Every cell on one set of diagonals, so many apart. Of the sets, that with the fewest of these cells. */
function sparsestDiagonals(cells: readonly Cell[], apart: number): Cell[] {
  const sets = [1, apart - 1].flatMap((slope) =>
    Array.from({ length: apart }, (_, set) =>
      cells.filter((cell) => (columnOf(cell) + slope * rowOf(cell)) % apart === set),
    ),
  );
  return sets.reduce((best, set) => (set.length < best.length ? set : best));
}

function searching(position: Position, known: readonly FiringLesson[]): Cell[] {
  const open = openCells(position);
  const [last, another] = shipsAfloat(position);
  if (known.includes("last") && last && !another)
    return sparsestDiagonals([...new Set(placesLeft(position).flat())], last.length);
  return known.includes("checkerboard") ? open.filter((cell) => (columnOf(cell) + rowOf(cell)) % 2 === 0) : open;
}

export function pupilShot(known: readonly FiringLesson[], position: Position, random: Random): Cell {
  const finishing = known.includes("touching")
    ? finishingCells(position, openHits(position))
    : known.includes("finish")
      ? finishingOneShip(position)
      : [];
  const choices = [finishing, searching(position, known)].find(({ length }) => length > 0) ?? openCells(position);
  if (!known.includes("count")) return pick(choices, random);
  const places = placesLeft(position);
  const ways = choices.map((cell) => waysOver(places, cell));
  return pick(
    choices.filter((_, index) => ways[index] === Math.max(...ways)),
    random,
  );
}
