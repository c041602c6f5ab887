// Whole fleets that a player may use again, as they were or turned.

import { indexOfCell } from "../rules/cell";
import { lengthOf } from "../rules/placement";
import type { Position } from "../rules/position";
import { wrecksIn } from "../rules/shot";
import { type Belief, emptyBelief, normalize } from "../solver/belief";
import { cellCount, cellInSlot, startOf } from "../solver/lines";
import { sum } from "../statistics";
import { type History, outlineOf, recenciesOf, repeatsIn, turningsOf } from "./history";

/** A ship as the solver knows it. */
type Run = { length: number; start: number };
export type Repeat = { ships: Run[]; prior: number };

/** Before a player has shown either way, as if they had repeated in this share of one match. */
const firstGuess = { same: 0.2, turned: 0 };

/** `most` is what their priors would add up to for a player who always repeats. */
export function repeatsToExpect(history: History, size: number, most: number): Repeat[] {
  const weights = recenciesOf(history);
  const repeated = repeatsIn(history, size);
  // The oldest fleet had nothing to repeat, and stands for the first guess.
  const rateOf = (kind: "same" | "turned"): number =>
    sum(weights.map((weight, index) => weight * (index === 0 ? firstGuess[kind] : Number(repeated[index] === kind)))) /
    sum(weights);
  const [same, turned] = [rateOf("same"), rateOf("turned")];

  const byOutline = new Map<string, Repeat>();
  for (const [index, fleet] of history.entries()) {
    const share = (most * (weights[index] ?? 0)) / sum(weights);
    for (const [turn, ships] of turningsOf(fleet, size).entries()) {
      const prior = share * (turn === 0 ? same : turned / 7);
      if (prior === 0) continue;
      byOutline.set(outlineOf(ships), {
        ships: ships.map((ship) => ({ length: lengthOf(ship), start: startOf(ship) })),
        prior: prior + (byOutline.get(outlineOf(ships))?.prior ?? 0),
      });
    }
  }
  return [...byOutline.values()];
}

const [unfired, missed, struck] = [0, 1, 2];

/** Its `total` is the prior of those that agree with the shots. */
export function beliefInRepeats({ shots }: Position, repeats: readonly Repeat[]): Belief {
  const board = new Uint8Array(cellCount).fill(unfired);
  for (const { cell, result } of shots) board[indexOfCell(cell)] = result === "miss" ? missed : struck;
  const allHits = shots.filter(({ result }) => result !== "miss").length;
  const wrecks = wrecksIn(shots).map((wreck) => ({ length: lengthOf(wreck), start: startOf(wreck) }));
  const count = ({ length, start }: Run, state: number): number => {
    let found = 0;
    for (let slot = start; slot < start + length; slot += 1) found += Number(board[cellInSlot[slot] ?? 0] === state);
    return found;
  };

  const belief = emptyBelief();
  for (const { ships, prior } of repeats) {
    if (ships.some((ship) => count(ship, missed) > 0)) continue;
    if (sum(ships.map((ship) => count(ship, struck))) !== allHits) continue;
    const afloat = ships.filter(
      (ship) => !wrecks.some(({ length, start }) => length === ship.length && start === ship.start),
    );
    if (afloat.length + wrecks.length !== ships.length || afloat.some((ship) => count(ship, unfired) === 0)) continue;
    belief.total += prior;
    for (const ship of afloat) {
      const byStart = belief[count(ship, struck) > 0 ? "wounded" : "fresh"][ship.length] ?? [];
      byStart[ship.start] = (byStart[ship.start] ?? 0) + prior;
    }
  }
  return normalize(belief);
}
