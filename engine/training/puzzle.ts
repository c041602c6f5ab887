import { captainChoices } from "@/engine/computer/hunters";
import { sinkFleet } from "@/engine/computer/self-play";
import { shooters } from "@/engine/computer/shoot";
import { pick, type Random } from "../random";
import { asGoodAs } from "../review/grade";
import { allCells, type Cell } from "../rules/cell";
import { openHits, type Position, shipsAfloat } from "../rules/position";
import { randomFleet } from "../rules/random-fleet";
import type { RuleSet } from "../rules/rule-set";
import type { Report } from "../rules/shot";
import { costedOdds } from "../solver/odds";
import { solverShot } from "../solver/solver-shot";
import { mean } from "../statistics";
import { type Theme, themeOf } from "./themes";
import { type Chances, countOver, hitForcing, waysIn } from "./why";

export type Puzzle = {
  shots: readonly Report[];
  theme: Theme;
  /** The cells that solve it, the solver's choice first. */
  best: Cell[];
  /** The likeliest of the natural shots that are wrong. */
  tempting: Cell;
  chances: Chances;
  /** A guess, which its answers then correct. */
  rating: number;
};

const mostRightCells = 4;
/** Of the likeliest cell's chance, the Captain's choices have less than this on average. */
const naturalShare = 0.8;
/** Nobody could tell a wrong cell from a right one if it came closer than this. */
const runnerUpShare = 0.82;
/** Below this, the water is so open that one cell looks like the next. */
const leastChance = 0.15;
/** Before this, the board is too empty to reason about, and slow to count. */
const leastShots = 12;
/** With more ships to think of, a search takes a computer. */
const mostShipsSought = 2;
/** Where ships may not touch, more than this are too many to count exactly. */
const mostShipsApart = 6;

function isWithinReach(position: Position): boolean {
  const ships = shipsAfloat(position).length;
  const isSearch = openHits(position).length === 0;
  return position.shots.length >= leastShots && ships <= (isSearch ? mostShipsSought : mostShipsApart);
}

/** Null unless few cells are right, the natural shot is not, and counting on the board finds the answer. */
function puzzleAt(position: Position): Puzzle | null {
  if (!isWithinReach(position)) return null;
  const { exact, chances } = costedOdds(position, true).odds;
  if (!exact) return null;
  const chanceAt = (cell: Cell): number => chances[cell] ?? 0;
  const ranked = allCells.filter((cell) => cell in chances).sort((one, other) => chanceAt(other) - chanceAt(one));
  const top = Math.max(...ranked.map(chanceAt));
  const right = ranked.filter((cell) => chanceAt(cell) >= asGoodAs * top);
  const wrong = ranked.slice(right.length);
  const natural = captainChoices(position);
  const tempting = wrong.find((cell) => natural.includes(cell));
  const runnerUp = Math.max(...wrong.map(chanceAt)) / top;
  if (!tempting || right.length > mostRightCells || runnerUp > runnerUpShare || top < leastChance) return null;
  if (mean(natural.map(chanceAt)) >= naturalShare * top) return null;

  const ways = waysIn(position);
  const mostWrongWays = Math.max(...wrong.map((cell) => countOver(ways, cell)));
  if (!right.every((cell) => countOver(ways, cell) > mostWrongWays || hitForcing(position, ways, cell))) return null;
  const chosen = solverShot(position);
  if (!right.includes(chosen)) return null;

  // Harder with a close second, with more cells to choose among, and with more ways to count.
  const rating = Math.round(850 + 500 * runnerUp + 30 * Math.log2(natural.length) + 50 * Math.log2(ways.length));
  const best = [chosen, ...right.filter((cell) => cell !== chosen)];
  return { shots: position.shots, theme: themeOf(position), best, tempting, chances, rating };
}

/** At most one of each theme, since a hunt's positions are much alike. It is the one with the fewest right cells. */
export function puzzlesIn({ rules, shots }: Position, wanted: readonly Theme[]): Puzzle[] {
  const found = shots
    .map((_, index) => ({ rules, shots: shots.slice(0, index) }))
    .flatMap((position) => (wanted.includes(themeOf(position)) && puzzleAt(position)) || [])
    .sort((one, other) => one.best.length - other.best.length);
  return wanted.flatMap((theme) => found.find((puzzle) => puzzle.theme === theme) ?? []);
}

/** The Captain leaves a checkerboard behind, and the Bosun ragged gaps, as people do. */
export function generatedHunt(rules: RuleSet, random: Random): Position {
  const shooter = pick([shooters.captain, shooters.bosun], random);
  return { rules, shots: sinkFleet(rules, shooter, randomFleet(rules, random), random) };
}
