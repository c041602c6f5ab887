// Players who are the solver but for one mistake. Each must be told of that one, and none of its opposite.

import { t } from "@/cli/english";
import type { Shooter } from "@/engine/computer/choose-move";
import { pick, type Random, seededRandom } from "@/engine/random";
import { adviceFor } from "@/engine/review/advice";
import type { Lesson } from "@/engine/review/lesson";
import { type Cell, columnOf, depthOf, indexOfCell, largestBoard, rowOf, shareSide } from "@/engine/rules/cell";
import { touchingHits } from "@/engine/rules/fits";
import { rulesTitle } from "@/engine/rules/names";
import { clearedCells, openHits, shipsAfloat } from "@/engine/rules/position";
import { randomFleet } from "@/engine/rules/random-fleet";
import type { RuleSet } from "@/engine/rules/rule-set";
import { solverShot } from "@/engine/solver/solver-shot";
import { type Survey, surveyOf } from "@/engine/solver/survey";
import { sum } from "@/engine/statistics";
import { styles } from "../bots/styles";
import { type Part, printTable, repeat } from "../report";
import { meanWithError } from "../statistics";
import { bestCell, unfired } from "./choosing";
import { playHunt } from "./hunts";

/** What a script may go by. `possible` are the cells where a ship could be. */
type Board = Survey & {
  hits: Cell[];
  possible: Cell[];
  ships: number;
  chanceAt(cell: Cell): number;
  isByMiss(cell: Cell): boolean;
  /** Nearer than the shortest ship is long, boats aside. */
  isNearMiss(cell: Cell): boolean;
};

/** The cells at which it would make its mistake here. With none, it fires as the solver does. */
type Script = { cells(board: Board, random: Random): Cell[]; opposites: Lesson["kind"][] };

const searchLessons: Lesson["kind"][] = ["spacing", "lastShip", "rim", "searching"];
const finishLessons: Lesson["kind"][] = ["straying", "touching", "line", "finishing"];

const besideHits = ({ possible, hits }: Board): Cell[] =>
  possible.filter((cell) => hits.some((hit) => shareSide(hit, cell)));
/** The least likely of them, if it is clearly less likely than the best. */
function worstOf(cells: Cell[], { chanceAt, chances }: Board): Cell[] {
  const poor = cells.filter((cell) => chanceAt(cell) < 0.8 * Math.max(...chances));
  return poor.length > 0 ? [bestCell(poor, (cell) => -chanceAt(cell))] : [];
}

/** The cells next to a miss, while a ship that is longer than a boat could be sought further off. */
function crowding({ hits, possible, fresh, isByMiss }: Board): Cell[] {
  const hasRoom = possible.some(
    (cell) => !isByMiss(cell) && fresh.slice(2).some((chances) => chances[indexOfCell(cell)]),
  );
  return hits.length === 0 && hasRoom ? possible.filter(isByMiss) : [];
}

const isInLine = (cell: Cell, hits: Cell[]): boolean =>
  [columnOf, rowOf].some((lineOf) => hits.every((hit) => lineOf(hit) === lineOf(cell)));

const scripts: Record<Lesson["kind"], Script> = {
  straying: {
    cells: ({ position, hits }, random) => {
      const cleared = clearedCells(position);
      const isAway = (cell: Cell): boolean =>
        hits.every((hit) => columnOf(hit) !== columnOf(cell) && rowOf(hit) !== rowOf(cell));
      return hits.length > 0 && random() < 0.5
        ? unfired(position).filter((cell) => isAway(cell) && !cleared.includes(cell))
        : [];
    },
    opposites: searchLessons,
  },
  cleared: {
    cells: ({ position }, random) => (random() < 0.15 ? clearedCells(position) : []),
    opposites: searchLessons,
  },
  wasted: {
    cells: ({ position, possible, hits }, random) => {
      const cleared = clearedCells(position);
      return hits.length === 0 && random() < 0.3
        ? unfired(position).filter((cell) => !possible.includes(cell) && !cleared.includes(cell))
        : [];
    },
    opposites: searchLessons,
  },
  touching: {
    cells: (board) => (touchingHits(board.position) ? worstOf(besideHits(board), board) : []),
    opposites: searchLessons,
  },
  line: {
    cells: (board, random) => {
      const { hits, position } = board;
      const isRow =
        hits.length > 1 &&
        hits.every((hit) => isInLine(hit, hits) && hits.some((other) => shareSide(hit, other))) &&
        !touchingHits(position);
      return isRow && random() < 0.5 ? besideHits(board).filter((cell) => !isInLine(cell, hits)) : [];
    },
    opposites: searchLessons,
  },
  finishing: {
    cells: (board) => (board.hits.length === 1 ? worstOf(besideHits(board), board) : []),
    opposites: searchLessons,
  },
  spacing: {
    cells: (board) => (board.ships > 1 ? crowding(board).filter((cell) => depthOf(cell, largestBoard) > 0) : []),
    opposites: finishLessons,
  },
  lastShip: { cells: (board) => (board.ships === 1 ? crowding(board) : []), opposites: finishLessons },
  rim: {
    cells: ({ hits, possible, isByMiss }) =>
      hits.length === 0 ? possible.filter((cell) => depthOf(cell, largestBoard) === 0 && !isByMiss(cell)) : [],
    opposites: finishLessons,
  },
  searching: {
    cells: (board) =>
      board.hits.length === 0
        ? worstOf(
            board.possible.filter((cell) => depthOf(cell, largestBoard) > 0 && !board.isNearMiss(cell)),
            board,
          )
        : [],
    opposites: finishLessons,
  },
};

function shooterFor({ cells }: Script): Shooter {
  return (position, random) => {
    const survey = surveyOf(position);
    const chanceAt = (cell: Cell): number => survey.chances[indexOfCell(cell)] ?? 0;
    const shortest = shipsAfloat(position).findLast(({ length }) => length > 1)?.length ?? 1;
    const mistakes = cells(
      {
        ...survey,
        hits: openHits(position),
        possible: unfired(position).filter((cell) => chanceAt(cell) > 0),
        ships: shipsAfloat(position).length,
        chanceAt,
        isNearMiss: (cell) =>
          position.shots.some(
            ({ cell: other, result }) =>
              result === "miss" &&
              isInLine(cell, [other]) &&
              Math.hypot(columnOf(cell) - columnOf(other), rowOf(cell) - rowOf(other)) < shortest,
          ),
        isByMiss: (cell) => position.shots.some((shot) => shot.result === "miss" && shareSide(shot.cell, cell)),
      },
      random,
    );
    return mistakes.length > 0 ? pick(mistakes, random) : solverShot(position);
  };
}

/** In shots. Advice is left out where a mistake cost little, so only hunts whose shots below Best cost this much are counted. */
const leastAim = 1.5;

export function lessonsUnder(rules: RuleSet): Part {
  return (games) => {
    const random = seededRandom(9003);
    const rows = Object.entries(scripts).map(([kind, script]) => {
      const hide = kind === "touching" && rules.mayTouch ? styles["Every ship touches another"] : randomFleet;
      const hunts = repeat(`${rules.name}: ${kind}`, games(100), () => {
        const { shots } = playHunt(rules, shooterFor(script), hide(rules, random), random);
        const judged = shots.map(({ judgement: { aimCost }, lessons }) => ({ seat: 0 as const, aimCost, lessons }));
        return {
          aim: sum(shots.map(({ judgement: { grade, aimCost } }) => (grade === "best" ? 0 : aimCost))),
          told: adviceFor(judged, 0)?.lesson.kind,
        };
      });
      const costly = hunts.filter(({ aim }) => aim >= leastAim);
      return [
        kind,
        `${costly.length} of ${hunts.length}`,
        costly.length > 0
          ? meanWithError(
              costly.map(({ told }) => 100 * Number(told === kind)),
              0,
            )
          : "–",
        hunts.filter(({ told }) => told && script.opposites.includes(told)).length,
      ];
    });
    printTable(
      `${t.text(rulesTitle(rules.name))}: the solver, but for one mistake`,
      ["Mistake", `Lost ${leastAim} shots or more`, "Of those, told of it, %", "Told its opposite"],
      rows,
    );
  };
}
