import type { BySeat } from "../rules/seat";
import type { Shot } from "../rules/shot";
import { marks } from "./game";

/** The shots in two columns, a round to a row, each with its number and mark: "3. D5#". */
export function turnsOf(shots: readonly Shot[]): BySeat<string>[] {
  const rounds: BySeat<string[]>[] = [];
  for (const [index, { seat, cell, result }] of shots.entries()) {
    if (seat === 0 && shots[index - 1]?.seat !== 0) rounds.push([[], []]);
    rounds.at(-1)?.[seat].push(`${index + 1}. ${cell}${marks[result]}`);
  }
  return rounds.map(([first, second]) => [first.join(", "), second.join(", ")]);
}
