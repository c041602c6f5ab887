import { allCells, type Cell, cellBeside, depthOf, indexOfCell, shareSide, sides } from "../rules/cell";
import { touchingHits } from "../rules/fits";
import { clearedCells, openHits, type Position, shipsAfloat } from "../rules/position";
import type { Ship } from "../rules/rule-set";
import { fitCounter } from "../solver/possible";
import type { Survey } from "../solver/survey";
import type { Graded } from "./grade";
import { chanceOf } from "./grade";
import type { Lesson, Ways } from "./lesson";

/** Each that is true of the shot, the most telling first. A shot as good as the solver's has none. */
export function lessonsOf({ position, wounded }: Survey, shot: Graded): Lesson[] {
  const { cell, grade } = shot;
  if (grade === "best") return [];
  if (clearedCells(position).includes(cell)) return [{ kind: "cleared" }];
  const hits = openHits(position);
  const lastHit = hits.at(-1);
  const isStraying = wounded[indexOfCell(cell)] === 0 && !hits.some((hit) => shareSide(hit, cell));
  const whileDamaged = (hit: Cell): Lesson[] =>
    isStraying ? [{ kind: "straying", hit }] : finishingLessons(position, hits, shot);
  if (grade === "wasted") {
    const shortest = shipsAfloat(position).slice(-1);
    const tooLong = fitCounter(position, shortest)(cell) === 0 ? (shortest[0] ?? null) : null;
    return [...(lastHit ? whileDamaged(lastHit) : []), { kind: "wasted", tooLong }];
  }
  return lastHit ? whileDamaged(lastHit) : searchLessons(position, shot);
}

/** The two hits whose row this cell would make longer. */
function lineTo(cell: Cell, hits: readonly Cell[]): [Cell, Cell] | undefined {
  return sides.flatMap(([right, down]): [Cell, Cell][] => {
    const [near, far] = [cellBeside(cell, right, down), cellBeside(cell, 2 * right, 2 * down)];
    return near && far && hits.includes(near) && hits.includes(far) ? [[far, near]] : [];
  })[0];
}

/** The cells that a lesson may hold up against the shot: the solver's, and then those that cost half as much or less. */
function betterCells({ cell, solverCell, costs }: Graded): Cell[] {
  const costAt = (other: Cell): number => costs[indexOfCell(other)] ?? 0;
  const cheaper = allCells.filter((other) => 2 * costAt(other) <= costAt(cell));
  return [solverCell, ...cheaper.sort((one, other) => costAt(one) - costAt(other))];
}

function finishingLessons(position: Position, hits: readonly Cell[], shot: Graded): Lesson[] {
  const better = betterCells(shot).find(
    (cell) => chanceOf(shot, cell) > shot.chance + 0.01 && hits.some((hit) => shareSide(hit, cell)),
  );
  if (!better) return [];
  const touching = touchingHits(position);
  if (touching) return [{ kind: "touching", hits: touching }];
  const line = lineTo(better, hits);
  return line && !lineTo(shot.cell, hits) ? [{ kind: "line", hits: line, better }] : [{ kind: "finishing", better }];
}

/** The nearest miss in the cell's row or column that a ship of this length could reach. With none, `distance` is that length. */
function nearestMiss({ shots }: Position, cell: Cell, { length }: Ship): { miss?: Cell; distance: number } {
  for (let distance = 1; distance < length; distance += 1) {
    const around = sides.map(([right, down]) => cellBeside(cell, right * distance, down * distance));
    const miss = shots.find((shot) => shot.result === "miss" && around.includes(shot.cell))?.cell;
    if (miss) return { miss, distance };
  }
  return { distance: length };
}

function searchLessons(position: Position, shot: Graded): Lesson[] {
  const { cell } = shot;
  const afloat = shipsAfloat(position);
  const sought = afloat.filter(({ length }) => length > 1);
  const waysOver = fitCounter(position, sought);
  const ship = sought.at(-1);
  if (!ship) return [];
  const [overShot, candidates] = [waysOver(cell), betterCells(shot)];
  /** Against the first better cell that passes. */
  function waysAgainst(passes: (other: Cell) => boolean): Ways | undefined {
    const better = candidates.find((other) => passes(other) && waysOver(other) > overShot);
    const only = sought.length === 1 ? (sought[0]?.ship ?? null) : null;
    return (
      better && { better, overShot, overBetter: waysOver(better), only, besidesBoats: sought.length < afloat.length }
    );
  }

  const lessons: Lesson[] = [];
  const { miss, distance } = nearestMiss(position, cell, ship);
  const furtherOff = miss && waysAgainst((other) => nearestMiss(position, other, ship).distance > distance);
  if (miss && furtherOff)
    lessons.push({ kind: afloat.length === 1 ? "lastShip" : "spacing", ship, miss, ways: furtherOff });
  const inland =
    depthOf(cell, position.rules.size) === 0 &&
    depthOf(shot.solverCell, position.rules.size) > 0 &&
    waysAgainst((other) => depthOf(other, position.rules.size) > 0);
  if (inland) lessons.push({ kind: "rim", ways: inland });
  const ways = lessons.length === 0 && waysAgainst(() => true);
  return ways ? [{ kind: "searching", ways }] : lessons;
}
