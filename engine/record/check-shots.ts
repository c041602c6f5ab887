// Plays written shots through, to see whether they can be a game. The search for a slip does that thousands of times,
// so this keeps only counts, where the rules' own `nextShot` looks through every earlier shot.

import { allCells, type Cell, indexOfCell } from "../rules/cell";
import type { Fleet } from "../rules/fleet";
import { cellsOf, lengthOf } from "../rules/placement";
import type { RuleSet } from "../rules/rule-set";
import { type BySeat, bySeat, opponentOf, type Seat, seats } from "../rules/seat";
import type { Shot } from "../rules/shot";
import { startTurns } from "../rules/turns";
import type { WrittenShot } from "./split-shots";

/** What is known of a shot. A null cell is a miss that was not written down. */
export type ShotToCheck = Pick<WrittenShot, "by" | "results"> & { cell: Cell | null };

/** The first shot that cannot be as it is written: its place, whose turn it was, and what it would have done. */
export type Misfit = {
  why: "afterEnd" | "otherPlayer" | "repeat" | "mark";
  index: number;
  seat: Seat;
  result: Shot["result"];
};

/** `sinker` has sunk a fleet, with the last shot. */
export type Verdict = { misfit: Misfit | null; sinker: Seat | null };

export type Checker = {
  /** The cells at which each seat can hit. */
  targets: BySeat<readonly Cell[]>;
  check(shots: readonly ShotToCheck[], firstSeat?: Seat): Verdict;
  /** Takes from each player's list as their turn comes. What is left of the longer list goes last. */
  mergeLists<Listed extends ShotToCheck>(shots: readonly Listed[], firstSeat?: Seat): Listed[];
};

const water = -1;

export function checkerFor(rules: RuleSet, fleets: BySeat<Fleet>): Checker {
  const targetFleets = bySeat((seat) => fleets[opponentOf(seat)]);
  const lengths = bySeat((seat) => targetFleets[seat].map(lengthOf));
  const shipsByCell = bySeat((seat) => {
    const ships = new Int8Array(allCells.length).fill(water);
    for (const [ship, placement] of targetFleets[seat].entries()) {
      for (const cell of cellsOf(placement)) ships[indexOfCell(cell)] = ship;
    }
    return ships;
  });
  /** One bit for each seat. It is reused, since making it costs more than a whole check. */
  const firedBy = new Uint8Array(allCells.length);

  /** Returns a function that fires a seat's shot, in a new battle. */
  function startFiring(): (seat: Seat, cell: Cell | null) => Shot["result"] {
    const hitsLeft = bySeat((seat) => [...lengths[seat]]);
    return (seat, cell) => {
      const ship = cell === null ? water : (shipsByCell[seat][indexOfCell(cell)] ?? water);
      if (ship === water) return "miss";
      hitsLeft[seat][ship] = (hitsLeft[seat][ship] ?? 0) - 1;
      return hitsLeft[seat][ship] === 0 ? "sunk" : "hit";
    };
  }

  function check(shots: readonly ShotToCheck[], firstSeat: Seat = 0): Verdict {
    const [fire, turns] = [startFiring(), startTurns(rules, firstSeat)];
    const afloat = bySeat((seat) => lengths[seat].length);
    firedBy.fill(0);
    let sinker: Seat | null = null;
    let index = 0;
    for (const { cell, by, results } of shots) {
      const { seat } = turns;
      const result = fire(seat, cell);
      const earlier = cell === null ? 0 : (firedBy[indexOfCell(cell)] ?? 0);

      let why: Misfit["why"] | undefined;
      if (sinker !== null) why = "afterEnd";
      else if (by !== undefined && by !== seat) why = "otherPlayer";
      else if (earlier & (1 << seat)) why = "repeat";
      else if (results && !results.includes(result)) why = "mark";
      if (why) return { misfit: { why, index, seat, result }, sinker: null };

      if (cell !== null) firedBy[indexOfCell(cell)] = earlier | (1 << seat);
      if (result === "sunk") afloat[seat] -= 1;
      if (afloat[seat] === 0) sinker = seat;
      turns.pass(result);
      index += 1;
    }
    return { misfit: null, sinker };
  }

  function mergeLists<Listed extends ShotToCheck>(shots: readonly Listed[], firstSeat: Seat = 0): Listed[] {
    const [fire, turns] = [startFiring(), startTurns(rules, firstSeat)];
    const waiting = bySeat((seat) => shots.filter(({ by }) => by === seat).reverse());
    const merged: Listed[] = [];
    for (let shot = waiting[turns.seat].pop(); shot; shot = waiting[turns.seat].pop()) {
      merged.push(shot);
      turns.pass(fire(turns.seat, shot.cell));
    }
    return merged.concat(...seats.map((each) => waiting[each].reverse()));
  }

  return { targets: bySeat((seat) => targetFleets[seat].flatMap(cellsOf)), check, mergeLists };
}
