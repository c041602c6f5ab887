// Whose shot is next. Nothing else works that out.

import type { RuleSet } from "./rule-set";
import { opponentOf, type Seat } from "./seat";
import type { Report, Shot } from "./shot";

/** A move is the shots that a player aims before hearing of any: one, or a salvo. */
export type TurnOrder = {
  name: "alternate" | "again" | "salvo";
  /** Whether moves are salvos. Their size depends on the other side's hunt, so nobody can hunt alone. */
  firesTogether: boolean;
  shotsInMove(shipsAfloat: number, unfiredCells: number): number;
  /** Whether the same player moves again, after a move that ended so. */
  goesOnAfter(result: Report["result"]): boolean;
};

export const turnOrders: Record<TurnOrder["name"], TurnOrder> = {
  alternate: { name: "alternate", firesTogether: false, shotsInMove: () => 1, goesOnAfter: () => false },
  again: { name: "again", firesTogether: false, shotsInMove: () => 1, goesOnAfter: (result) => result !== "miss" },
  salvo: { name: "salvo", firesTogether: true, shotsInMove: Math.min, goesOnAfter: () => false },
};

/** `seat` is to fire, and has `due` shots left of its move, of which `fired` have gone. `pass` takes a shot's result. */
export type Turns = { seat: Seat; due: number; fired: number; pass(result: Report["result"]): void };

export function startTurns({ turns: order, ships, size }: RuleSet, firstSeat: Seat = 0): Turns {
  const afloat: [number, number] = [ships.length, ships.length];
  const unfired: [number, number] = [size * size, size * size];
  return {
    seat: firstSeat,
    due: order.shotsInMove(ships.length, size * size),
    fired: 0,
    pass(result) {
      unfired[this.seat] -= 1;
      if (result === "sunk") afloat[opponentOf(this.seat)] -= 1;
      this.fired += 1;
      this.due -= 1;
      if (this.due > 0) return;
      if (!order.goesOnAfter(result)) this.seat = opponentOf(this.seat);
      this.due = order.shotsInMove(afloat[this.seat], unfired[this.seat]);
      this.fired = 0;
    },
  };
}

export function turnsAfter(rules: RuleSet, shots: readonly Report[]): Turns {
  const turns = startTurns(rules);
  for (const { result } of shots) turns.pass(result);
  return turns;
}

export function turnAfter(rules: RuleSet, shots: readonly Report[]): Seat {
  return turnsAfter(rules, shots).seat;
}

/** The size of the salvo that follows these shots, or null where shots are fired one by one. */
export function salvoAfter(rules: RuleSet, shots: readonly Report[]): number | null {
  return rules.turns.firesTogether ? turnsAfter(rules, shots).due : null;
}

/** A battle's shots, move by move. */
export function movesOf(rules: RuleSet, shots: readonly Shot[]): Shot[][] {
  const turns = startTurns(rules);
  const moves: Shot[][] = [];
  for (const shot of shots) {
    if (turns.fired === 0) moves.push([]);
    moves.at(-1)?.push(shot);
    turns.pass(shot.result);
  }
  return moves;
}

/** A seat's latest move, which is empty before its first. */
export function lastMoveOf(rules: RuleSet, shots: readonly Shot[], seat: Seat): Shot[] {
  return movesOf(rules, shots).findLast(([first]) => first?.seat === seat) ?? [];
}
