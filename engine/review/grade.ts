import { type Cell, indexOfCell } from "../rules/cell";

export const grades = ["best", "good", "inaccuracy", "mistake", "wasted"] as const;
export type Grade = (typeof grades)[number];

/** Every cell of a position, by what its player could know. The lists are by cell index. */
export type Appraisal = {
  /** The likeliest cell's. */
  bestChance: number;
  solverCell: Cell;
  solverChance: number;
  exact: boolean;
  /** Each cell's hit chance, in thousandths. It is 0 for one fired at before. */
  odds: number[];
  /** Each cell's `aimCost`, in hundredths. It is 100 only where no ship can be. */
  costs: number[];
  /** Under rules with no par, `costs` only order the grades, and are no number of shots. */
  hasNoPar?: true;
};

/** A shot, against the position as it stood before it. */
export type Graded = Appraisal & { cell: Cell; chance: number; grade: Grade; aimCost: number | null };

/** `aimCost` is how many shots longer the choice makes the hunt, on average, than the solver's: from 0 to 1. */
export type Judgement = Graded & { aimCost: number };

/** Chances this close are as good as equal: mirror images, or an estimate's noise. */
export const asGoodAs = 0.98;

/** In hundredths of a shot. Pages show tenths, so these are where a cost rounds up to 0.1, 0.2 and 0.4. */
const leastCosts = { good: 5, inaccuracy: 15, mistake: 35, wasted: 100 };

export function inHundredths(aimCost: number): number {
  return aimCost === 1 ? 100 : Math.min(99, Math.floor(aimCost * 100));
}

/** In hundredths, and under any rules. */
export function costOf({ costs, cell }: Graded): number {
  return costs[indexOfCell(cell)] ?? 0;
}

export function gradeOf(hundredths: number): Grade {
  return grades.findLast((grade) => grade === "best" || hundredths >= leastCosts[grade]) ?? "best";
}

export function isFaulty({ grade }: Pick<Graded, "grade">): boolean {
  return grade !== "best" && grade !== "good";
}

/** The shot's chance as a share of the solver's, and at most 1. Accuracy is the mean of these. */
export function qualityOf({ chance, solverChance }: Pick<Graded, "chance" | "solverChance">): number {
  return chance >= solverChance ? 1 : chance / solverChance;
}

/**
 * The chance to show for a cell. `odds` are rounded up, and rounding them again could differ by a point from the
 * sentence. So the cells that a sentence can name, and their equals, get the unrounded chance.
 */
export function chanceOf(judged: Appraisal | Graded, cell: Cell): number {
  const { odds, solverCell, solverChance, bestChance } = judged;
  if (cell === solverCell) return solverChance;
  const oddsAt = (other: Cell): number => odds[indexOfCell(other)] ?? 0;
  const thousandths = oddsAt(cell);
  if ("cell" in judged && thousandths === oddsAt(judged.cell)) return judged.chance;
  if (thousandths === oddsAt(solverCell)) return solverChance;
  return thousandths === Math.max(...odds) ? bestChance : Math.max(0, thousandths - 0.5) / 1000;
}

/** How a shot at any open cell would have been judged. */
export function judgementAt(judged: Appraisal | Graded, cell: Cell): Graded {
  if ("cell" in judged && judged.cell === cell) return judged;
  const hundredths = judged.costs[indexOfCell(cell)] ?? 0;
  const aimCost = judged.hasNoPar ? null : hundredths / 100;
  return { ...judged, cell, chance: chanceOf(judged, cell), aimCost, grade: gradeOf(hundredths) };
}
