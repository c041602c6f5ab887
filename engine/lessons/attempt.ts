// Plays an exercise. A press that goes against the lesson is not fired, and is answered with why.

import { type Cell, shareSide } from "../rules/cell";
import { fitsOf } from "../rules/fits";
import { besideHits, endsOfLines, openCells } from "../rules/open-cells";
import { openHits, type Position, shipsAfloat } from "../rules/position";
import type { ShipClass } from "../rules/rule-set";
import { type Report, reportShot } from "../rules/shot";
import { type Exercise, lessonRules } from "./exercises";

export type Remark =
  | {
      kind:
        | "strayed"
        | "leftLine"
        | "miss"
        | "lineEnded"
        | "hit"
        | "sunkWithHitLeft"
        | "sunkAll"
        | "sunkBoth"
        | "cornered"
        | "escaped";
    }
  | { kind: "noRoom"; ship: ShipClass }
  | { kind: "slipped"; shots: number }
  | { kind: "fewerWays" | "mostWays"; ways: number };

/** `remark` answers the last press, which was at `cell`. `counted` are the cells whose ways have been shown. */
export type Attempt = {
  state: "playing" | "solved" | "failed";
  shots: readonly Report[];
  counted: readonly Cell[];
  last: { cell: Cell; remark: Remark } | null;
};

export function startAttempt({ shots }: Exercise): Attempt {
  return { state: "playing", shots, counted: [], last: null };
}

export function positionOf({ shots }: Pick<Attempt, "shots">): Position {
  return { rules: lessonRules, shots };
}

/** The cells of each place where a ship that is afloat still fits. */
export function placesLeft(position: Position): Cell[][] {
  return shipsAfloat(position).flatMap((ship) => fitsOf(position, ship));
}

export function waysOver(places: readonly Cell[][], cell: Cell): number {
  return places.filter((cells) => cells.includes(cell)).length;
}

/** Where to fire while a ship is damaged: on along a line of hits if there is one, and otherwise beside any. */
export function finishingCells(position: Position, hits: readonly Cell[]): Cell[] {
  const ends = endsOfLines(hits, openCells(position));
  return ends.length > 0 ? ends : besideHits(hits, openCells(position));
}

type Step = { remark: Remark; fired?: Report; state?: Attempt["state"] };

function sinkStep({ fleet, followsLines }: Exercise & { goal: "sink" }, position: Position, cell: Cell): Step {
  const hits = openHits(position);
  if (!hits.some((hit) => shareSide(hit, cell))) return { remark: { kind: "strayed" } };
  if (followsLines && !finishingCells(position, hits).includes(cell)) return { remark: { kind: "leftLine" } };
  const fired = reportShot(fleet, position.shots, cell);
  if (fired.result === "hit") return { fired, remark: { kind: "hit" } };
  if (fired.result === "miss")
    return { fired, remark: { kind: followsLines && hits.length > 1 ? "lineEnded" : "miss" } };
  const isOver = openHits(positionOf({ shots: [...position.shots, fired] })).length === 0;
  return isOver
    ? { fired, remark: { kind: followsLines ? "sunkAll" : "sunkBoth" }, state: "solved" }
    : { fired, remark: { kind: "sunkWithHitLeft" } };
}

function cornerStep({ answer, shots }: Exercise & { goal: "corner" }, position: Position, cell: Cell): Step {
  const places = placesLeft(position);
  const [ship] = shipsAfloat(position);
  if (ship && waysOver(places, cell) === 0) return { remark: { kind: "noRoom", ship: ship.ship } };
  const taken = position.shots.length - shots.length + 1;
  if (waysOver(places, cell) === places.length)
    return { fired: { cell, result: "hit" }, remark: { kind: "cornered" }, state: "solved" };
  const fired = { cell, result: "miss" } as const;
  return taken < answer.length
    ? { fired, remark: { kind: "slipped", shots: answer.length - taken } }
    : { fired, remark: { kind: "escaped" }, state: "failed" };
}

function countStep(position: Position, cell: Cell): Step {
  const places = placesLeft(position);
  const ways = waysOver(places, cell);
  const isMost = openCells(position).every((other) => waysOver(places, other) <= ways);
  return isMost ? { remark: { kind: "mostWays", ways }, state: "solved" } : { remark: { kind: "fewerWays", ways } };
}

/** `cell` has not been fired at. */
export function press(exercise: Exercise, attempt: Attempt, cell: Cell): Attempt {
  if (attempt.state !== "playing") return attempt;
  const position = positionOf(attempt);
  const {
    remark,
    fired,
    state = "playing",
  } = exercise.goal === "sink"
    ? sinkStep(exercise, position, cell)
    : exercise.goal === "corner"
      ? cornerStep(exercise, position, cell)
      : countStep(position, cell);
  return {
    state,
    shots: fired ? [...attempt.shots, fired] : attempt.shots,
    counted: exercise.goal === "count" ? [...attempt.counted, cell] : [],
    last: { cell, remark },
  };
}
