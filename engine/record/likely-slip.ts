// Without marks, a record that has the wrong player first, or has lost a shot, is still a legal game: only another one.
// The sign is that nobody sinks a fleet.

import type { Cell } from "../rules/cell";
import type { Fleet } from "../rules/fleet";
import { cellsOf } from "../rules/placement";
import type { RuleSet } from "../rules/rule-set";
import { type BySeat, bySeat, opponentOf, type Seat, seats } from "../rules/seat";
import type { Game } from "./game";

/** What to tell whoever reviews a game that nobody won by sinking, or null if somebody did. */
export function warningAbout(rules: RuleSet, { fleets, shots, by }: Game): string | null {
  if (by === "sinking") return null;
  if (by) return `This game ended by ${by}, so nothing proves that its shots are all there and in order.`;
  const cells = shots.map(({ cell }) => cell);
  return `These shots sink neither fleet. ${likelySlip(rules, fleets, cells) ?? "If the game was played to the end, some are wrong or missing, and so is the review."}`;
}

/** The one change that would make the last shot sink a fleet, in words, or null if there is none. */
export function likelySlip(rules: RuleSet, fleets: BySeat<Fleet>, cells: readonly Cell[]): string | null {
  const targets = bySeat((seat) => new Set(fleets[opponentOf(seat)].flatMap(cellsOf)));
  const isWhole = (shots: readonly (Cell | null)[]): boolean => endsInSinking(rules, targets, shots);
  if (isWhole(cells)) return null;
  // Both can fit, since a shot lost near the start swaps the players for the rest of the game.
  const swap =
    endsInSinking(rules, [targets[1], targets[0]], cells) &&
    "With the players swapped, the last shot would end the game: First is whoever fired first, and FirstFleet their own ships.";
  return [swap, miscount(cells, targets, isWhole)].filter(Boolean).join(" ") || null;
}

function miscount(
  cells: readonly Cell[],
  targets: BySeat<ReadonlySet<Cell>>,
  isWhole: (shots: readonly (Cell | null)[]) => boolean,
): string | null {
  const placesFor = (lost: Cell | null): number[] =>
    [...Array(cells.length + 1).keys()].filter((place) =>
      isWhole([...cells.slice(0, place), lost, ...cells.slice(place)]),
    );
  for (const lost of [null, ...seats.flatMap((seat) => [...targets[seat]])]) {
    const places = placesFor(lost);
    if (places.length === 0) continue;
    const shot = lost ? `a shot at ${lost}` : "one shot";
    return `Is ${shot} missing ${between(cells, Math.min(...places), Math.max(...places))}? With it, the game would be whole.`;
  }
  const extra = cells.findIndex((cell, index) => cell === cells[index - 1] && isWhole(cells.toSpliced(index, 1)));
  return extra < 0 ? null : `Is shot ${extra} (${cells[extra]}) written twice? Without one, the game would be whole.`;
}

/** A place is the number of written shots before it. */
function between(cells: readonly Cell[], first: number, last: number): string {
  const shot = (number: number): string => `shot ${number} (${cells[number - 1]})`;
  if (last === cells.length) return first === last || first === 0 ? "at the end" : `after ${shot(first)}`;
  return first === 0 ? `before ${shot(last + 1)}` : `between ${shot(first)} and ${shot(last + 1)}`;
}

/** Whether no player repeats a shot, and the last one sinks a fleet. Null is a miss. It runs thousands of times. */
function endsInSinking(rules: RuleSet, targets: BySeat<ReadonlySet<Cell>>, shots: readonly (Cell | null)[]): boolean {
  const fired = bySeat(() => new Set<Cell | null>());
  const hitsLeft = bySeat((seat) => targets[seat].size);
  let seat: Seat = 0;
  for (const [index, cell] of shots.entries()) {
    if (fired[seat].has(cell)) return false;
    fired[seat].add(cell);
    const isHit: boolean = cell !== null && targets[seat].has(cell);
    if (isHit) hitsLeft[seat] -= 1;
    if (hitsLeft[seat] === 0) return index === shots.length - 1;
    if (!isHit || !rules.hitEarnsShot) seat = opponentOf(seat);
  }
  return false;
}
