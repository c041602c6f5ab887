import { type Cell, cellBeside, indexOfCell, shareSide } from "../rules/cell";
import { touchingHits } from "../rules/fits";
import { clearedCells, openHits, type Position, shipsAfloat } from "../rules/position";
import type { Ship } from "../rules/rule-set";
import { countFits } from "../solver/possible";
import type { Survey } from "../solver/survey";
import type { Judgement } from "./grade";
import type { Lesson } from "./lesson";

type Judged = Pick<Judgement, "cell" | "chance" | "solverCell" | "solverChance" | "grade">;

const sides = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/** Each that is true of the shot, the most telling first. A shot as good as the solver's has none. */
export function lessonsOf({ position, wounded }: Survey, shot: Judged): Lesson[] {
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
    const tooLong = countFits(position, shortest, cell) === 0 ? (shortest[0] ?? null) : null;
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

function finishingLessons(position: Position, hits: readonly Cell[], shot: Judged): Lesson[] {
  const { cell, chance, solverCell, solverChance } = shot;
  if (chance >= solverChance) return [];
  const touching = touchingHits(position);
  if (touching) return [{ kind: "touching", hits: touching }];
  const line = lineTo(solverCell, hits);
  if (line && !lineTo(cell, hits)) return [{ kind: "line", hits: line }];
  return hits.some((hit) => shareSide(hit, solverCell)) ? [{ kind: "finishing" }] : [];
}

/** The misses in the cell's row and column that a ship of this length could reach, the nearest first. */
function missesNear({ shots }: Position, cell: Cell, { length }: Ship): Cell[] {
  const inReach = Array.from({ length: length - 1 }, (_, step) => step + 1).flatMap((distance) =>
    sides.flatMap(([right, down]) => cellBeside(cell, right * distance, down * distance) ?? []),
  );
  return inReach.filter((other) => shots.some((shot) => shot.cell === other && shot.result === "miss"));
}

function isOnRim(cell: Cell): boolean {
  return sides.some(([right, down]) => cellBeside(cell, right, down) === null);
}

function searchLessons(position: Position, { cell, solverCell }: Judged): Lesson[] {
  const afloat = shipsAfloat(position);
  const sought = afloat.filter(({ length }) => length > 1);
  const ship = sought.at(-1);
  const ways = {
    own: countFits(position, sought, cell),
    solver: countFits(position, sought, solverCell),
    only: sought.length === 1 ? (ship?.ship ?? null) : null,
    besidesBoats: sought.length < afloat.length,
  };
  if (!ship || ways.own >= ways.solver) return [];

  const lessons: Lesson[] = [];
  const [miss, ...others] = missesNear(position, cell, ship);
  // Late in a hunt every cell is near a miss, so it is a fault only if the solver's cell is near fewer.
  if (miss && missesNear(position, solverCell, ship).length <= others.length)
    lessons.push({ kind: afloat.length === 1 ? "lastShip" : "spacing", ship, miss, ways });
  if (isOnRim(cell) && !isOnRim(solverCell)) lessons.push({ kind: "rim", ways });
  return lessons.length > 0 ? lessons : [{ kind: "searching", ways }];
}
