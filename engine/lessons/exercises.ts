import { allCells, type Cell } from "../rules/cell";
import { type Fleet, parseFleetText } from "../rules/fleet";
import { covers } from "../rules/placement";
import { unwrap } from "../rules/result";
import { presets } from "../rules/rule-set";
import { type Report, reportShots } from "../rules/shot";
import type { FiringLesson } from "./names";

export const lessonRules = presets.classic;

type Goal =
  /** Sink all that is damaged. With `followsLines`, two hits in a row must be followed on. */
  | { goal: "sink"; fleet: Fleet; followsLines: boolean }
  /** Hit the last ship, which slips away for as long as it has room, in as few shots as `answer` has. */
  | { goal: "corner"; answer: readonly Cell[] }
  /** Pick a cell over which the last ship fits in most ways. */
  | { goal: "count" };

export type Exercise = Goal & { shots: readonly Report[] };

function fleetOf(text: string): Fleet {
  return unwrap(parseFleetText(lessonRules, text));
}

function sink(text: string, cells: Cell[], followsLines: boolean): Exercise {
  return { goal: "sink", fleet: fleetOf(text), shots: reportShots(fleetOf(text), cells), followsLines };
}

/** All has been fired at but these rectangles, each given by two corners. One ship of the fleet lies in them. */
function allBut(text: string, ...open: [Cell, Cell][]): Report[] {
  const isOpen = (cell: Cell): boolean => open.some(([from, to]) => covers({ ship: "boat", from, to }, cell));
  return reportShots(
    fleetOf(text),
    allCells.filter((cell) => !isOpen(cell)),
  );
}

export const exercises: Record<FiringLesson, readonly [Exercise, ...Exercise[]]> = {
  finish: [
    sink(
      "carrier A10-E10, battleship J1-J4, cruiser E4-E6, submarine A1-C1, destroyer I9-J9",
      ["C3", "G7", "H3", "E5"],
      true,
    ),
    sink(
      "carrier C6-G6, battleship J1-J4, cruiser A8-A10, submarine A1-C1, destroyer I9-J9",
      ["D3", "H4", "B9", "F6", "G6", "H6"],
      true,
    ),
  ],
  checkerboard: [
    {
      goal: "corner",
      shots: allBut("carrier A10-E10, battleship J1-J4, cruiser A3-A5, submarine C1-E1, destroyer D4-E4", ["D4", "G7"]),
      answer: ["D4", "F4", "E5", "G5", "D6", "F6", "E7", "G7"],
    },
    {
      goal: "corner",
      shots: allBut("carrier E9-I9, battleship J2-J5, cruiser A6-A8, submarine B1-D1, destroyer C4-D4", ["C4", "G6"]),
      answer: ["D4", "F4", "C5", "E5", "G5", "D6", "F6"],
    },
  ],
  count: [
    {
      goal: "count",
      shots: allBut("carrier A5-E5, battleship F9-I9, cruiser B1-D1, submarine H1-H3, destroyer B8-B9", ["A5", "I5"]),
    },
    {
      goal: "count",
      shots: allBut(
        "carrier F2-F6, battleship G10-J10, cruiser A1-C1, submarine J1-J3, destroyer H7-I7",
        ["C4", "H4"],
        ["F2", "F8"],
        ["A7", "D10"],
      ),
    },
    {
      goal: "count",
      shots: allBut(
        "carrier J1-J5, battleship A10-D10, cruiser H2-H4, submarine H7-H9, destroyer A1-B1",
        ["B3", "F8"],
        ["J1", "J10"],
      ),
    },
  ],
  touching: [
    sink(
      "carrier A10-E10, battleship J1-J4, cruiser D4-D6, submarine A1-C1, destroyer E5-E6",
      ["B3", "H8", "G2", "D5", "E5", "F5", "C5"],
      false,
    ),
    sink(
      "carrier A10-E10, battleship J1-J4, cruiser F5-F7, submarine A1-C1, destroyer D6-E6",
      ["C3", "H3", "H9", "F6", "E6", "D6"],
      false,
    ),
  ],
  last: [
    {
      goal: "corner",
      shots: allBut(
        "carrier A10-E10, battleship J4-J7, cruiser A2-C2, submarine E5-E7, destroyer G9-H9",
        ["A2", "I2"],
        ["B5", "C6"],
        ["G5", "H5"],
      ),
      answer: ["C2", "F2", "I2"],
    },
    {
      goal: "corner",
      shots: allBut(
        "carrier A10-E10, battleship J1-J4, cruiser C3-E3, submarine A5-A7, destroyer G1-H1",
        ["C3", "F5"],
        ["H7", "I8"],
        ["D7", "E8"],
      ),
      answer: ["C3", "F3", "D4", "E5"],
    },
  ],
};

/** What the lesson on hiding starts from: all along the edge, and some touching. */
export const weakFleet = fleetOf(
  "carrier A1-E1, battleship A2-A5, cruiser J4-J6, submarine E10-G10, destroyer H10-I10",
);
