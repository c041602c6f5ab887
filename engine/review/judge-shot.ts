import { allCells, type Cell } from "../rules/cell";
import type { Position } from "../rules/position";
import { costedOdds } from "../solver/odds";
import { mayHoldShip } from "../solver/possible";
import { solverShot } from "../solver/solver-shot";
import { type CostedJudgement, gradeOf } from "./grade";

/** It is not told what the shot did, so a grade owes nothing to luck. */
export function judgeShot(position: Position, cell: Cell, isHurried = false): CostedJudgement {
  const { odds, cost } = costedOdds(position, isHurried);
  const { exact, chances } = odds;
  const chanceAt = (other: Cell): number => chances[other] ?? 0;
  const likeliest = allCells.reduce((best, other) => (chanceAt(other) > chanceAt(best) ? other : best));
  // The solver chooses from quicker odds, which on a crowded board can miss that a cell is ruled out.
  const chosen = solverShot(position);
  const solverCell = chanceAt(chosen) > 0 ? chosen : likeliest;
  const compared = { chance: chanceAt(cell), solverChance: chanceAt(solverCell), bestChance: chanceAt(likeliest) };
  const isWasted = compared.chance === 0 && (exact || !mayHoldShip(position, cell));
  return {
    cell,
    solverCell,
    ...compared,
    grade: isWasted ? "wasted" : gradeOf(compared),
    exact,
    odds: allCells.map((other) => Math.ceil(chanceAt(other) * 1000 - 1e-6) || 0),
    cost,
  };
}
