import { type Cell, cellBeside, isOnBoard } from "./cell";
import { shipsBesides } from "./fleet";
import { covers, waterAround } from "./placement";
import type { RuleSet, RuleSetName, Ship } from "./rule-set";
import { rulesNamed } from "./rule-set";
import { type Report, wrecksIn } from "./shot";

/** All that one shooter knows: the rules, and their own shots in order. `aimed` are in the salvo that they are choosing. */
export type Position = { rules: RuleSet; shots: readonly Report[]; aimed?: readonly Cell[] };

export function shipsAfloat({ rules, shots }: Position): Ship[] {
  return shipsBesides(rules, wrecksIn(shots));
}

/** Ship cells not yet hit. Each will take one shot, whatever else happens. */
export function hitsLeft({ rules, shots }: Position): number {
  const shipCells = rules.ships.reduce((sum, { length }) => sum + length, 0);
  return shipCells - shots.filter(({ result }) => result !== "miss").length;
}

/** Hits on ships that are still afloat, oldest first. */
export function openHits({ shots }: Position): Cell[] {
  const wrecks = wrecksIn(shots);
  return shots.flatMap(({ cell, result }) =>
    result === "hit" && !wrecks.some((wreck) => covers(wreck, cell)) ? cell : [],
  );
}

/** Cells not yet fired at where the rules allow no ship: where ships may not touch, around wrecks and at the corners of hits. */
export function clearedCells(position: Position): Cell[] {
  if (position.rules.mayTouch) return [];
  const corners = (cell: Cell): Cell[] =>
    [-1, 1].flatMap((down) => [-1, 1].flatMap((right) => cellBeside(cell, right, down) ?? []));
  const cleared = new Set([...wrecksIn(position.shots).flatMap(waterAround), ...openHits(position).flatMap(corners)]);
  for (const { cell } of position.shots) cleared.delete(cell);
  return [...cleared].filter((cell) => isOnBoard(cell, position.rules.size));
}

/** A position as plain data, to send to another thread. */
export type SentPosition = { rules: RuleSetName; shots: readonly Report[] };

export function sendPosition({ rules, shots }: Position): SentPosition {
  return { rules: rules.name, shots };
}

export function receivePosition({ rules, shots }: SentPosition): Position {
  return { rules: rulesNamed(rules), shots };
}
