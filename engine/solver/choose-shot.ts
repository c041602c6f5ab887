import { indexOfCell } from "../rules/cell";
import { unfiredCells } from "../rules/open-cells";
import { type Position, shipsAfloat } from "../rules/position";
import { type Belief, cellChances } from "./belief";
import { byLength, cellCount, spreadOverCells, startsThrough } from "./lines";
import { colourOf, type Hunt, sweepCost } from "./sweep";

// The numbers here were tuned on simulated games; docs/computer.md has the method.

/**
 * By length, what a first hit is worth beside a further hit on a wounded ship. Most games end in a hunt for the
 * shortest ship, so finding it early saves the most. Where ships may not touch, a long one clears the most water.
 */
const worthOfFirstHit = { touching: [0, 4, 4, 1.7, 1, 1], apart: [0, 0.3, 1, 1, 1, 1] };
/** How many cells get a look ahead, and how many shots of sweep one point of score makes up for. */
const whileHunting = { candidates: 8, shotsPerPointPerShip: 2, coverBonus: 0.09 };
const whileFinishing = { candidates: 4, shotsPerPoint: 3.3, coverBonus: 0.027, leastChance: 0.02 };

/** What finding a ship is worth beside a hit on a wounded one, and a second hit on one that the salvo may find. */
const inSalvo = { search: 2, secondHit: 0.1 };

/** Cells worth firing at, by index, the best first. `doubt` scales each cell's score, to vary play. */
export function rankShots(position: Position, belief: Belief, doubt?: (cell: number) => number): number[] {
  if (position.aimed?.length) return rankInSalvo(position, belief, doubt);
  const hunt = planHunt(position, belief);
  const wounded = cellChances(belief.wounded);
  for (const { cell } of position.shots) wounded[indexOfCell(cell)] = 0;
  const cells = [...wounded.keys()];
  const finishers = cells.filter((cell) => wounded[cell]! > whileFinishing.leastChance);
  const isFinishing = finishers.length > 0;
  const manner = isFinishing ? whileFinishing : whileHunting;
  const bonus = coverBonuses(hunt, manner.coverBonus);
  const scores = hunt.scores.map((score, cell) => (score + wounded[cell]! + bonus[cell]!) * (doubt?.(cell) ?? 1));

  const candidates = (isFinishing ? finishers : cells.filter((cell) => hunt.scores[cell]! > 0))
    .sort((one, other) => settled(scores[other]! - scores[one]!))
    .slice(0, manner.candidates);
  // A sweep takes no account of the water that a sinking clears where ships may not touch.
  if (!position.rules.mayTouch || hunt.lengths.length === 0 || candidates.length === 1) return candidates;

  // A fixed list cannot adapt as ships are found, so the more there are, the more the plain score counts.
  const shotsPerPoint = isFinishing
    ? whileFinishing.shotsPerPoint
    : whileHunting.shotsPerPointPerShip * (shipsAfloat(position).length - 1);
  return candidates
    .map((cell) => ({ cell, cost: cheapestSweep(hunt, cell) - shotsPerPoint * scores[cell]! }))
    .sort((one, other) => settled(one.cost - other.cost))
    .map(({ cell }) => cell);
}

/** A salvo's later shots. One shot is enough to find a ship, so places that the salvo covers already count for nothing. */
function rankInSalvo(position: Position, belief: Belief, doubt?: (cell: number) => number): number[] {
  const fresh = belief.fresh.map((chances) => chances.slice());
  for (const cell of position.aimed ?? []) {
    for (const [length, chances] of fresh.entries())
      for (const start of startsThrough[length]![indexOfCell(cell)]!) chances[start] = 0;
  }
  const [wounded, search, any] = [cellChances(belief.wounded), cellChances(fresh), cellChances(belief.fresh)];
  const scores = wounded.map(
    (chance, cell) => (chance + inSalvo.search * search[cell]! + inSalvo.secondHit * any[cell]!) * (doubt?.(cell) ?? 1),
  );
  return unfiredCells(position)
    .map(indexOfCell)
    .sort((one, other) => settled(scores[other]! - scores[one]!));
}

/** Mirror-image cells differ only by rounding. Calling them equal keeps the choice the same on every machine. */
function settled(difference: number): number {
  return Math.abs(difference) < 1e-9 ? 0 : difference;
}

export function planHunt(position: Position, { fresh }: Belief): Hunt {
  const afloat = shipsAfloat(position);
  const copies = byLength((length) => afloat.filter((ship) => ship.length === length).length);
  const unhit = byLength(
    (length) => fresh[length]!.reduce((sum, chance) => sum + chance, 0) / Math.max(1, copies[length]!),
  );
  const lengths = [...unhit.keys()].filter((length) => unhit[length]! > 0);
  const worth = position.rules.mayTouch ? worthOfFirstHit.touching : worthOfFirstHit.apart;
  const scores = new Float64Array(cellCount);
  for (const length of lengths) spreadOverCells(scores, fresh[length]!, length, worth[length]!);
  return { fresh, lengths, copies, unhit, worth, scores };
}

/** A ship of two cells lies on both colours of a checkerboard, so all of either colour finds it: favour the one with fewer cells left. */
function coverBonuses({ fresh, unhit }: Hunt, size: number): Float64Array {
  const chances = new Float64Array(cellCount);
  spreadOverCells(chances, fresh[2]!, 2, 1);
  const balance = chances.reduce((sum, chance, cell) => (chance > 0 ? sum + 2 * colourOf(cell) - 1 : sum), 0);
  const scarcer = balance === 0 ? null : Number(balance < 0);
  return chances.map((chance, cell) => (chance > 0 && colourOf(cell) === scarcer ? size * unhit[2]! : 0));
}

export function cheapestSweep(hunt: Hunt, cell: number): number {
  const colour = colourOf(cell);
  return Math.min(sweepCost(hunt, cell, colour), sweepCost(hunt, cell, hunt.lengths.includes(2) ? 1 - colour : null));
}
