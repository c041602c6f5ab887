import type { Cell } from "../rules/cell";

export const grades = ["best", "good", "inaccuracy", "mistake", "wasted"] as const;
export type Grade = (typeof grades)[number];

/** A shot, against the odds as they stood before it. */
export type Judgement = {
  cell: Cell;
  chance: number;
  /** The likeliest cell's. */
  bestChance: number;
  solverCell: Cell;
  solverChance: number;
  grade: Grade;
  exact: boolean;
  /** Each cell's hit chance in thousandths, by its index. It is 0 for one fired at before. */
  odds: number[];
};

/** With what its odds cost to estimate. */
export type CostedJudgement = Judgement & { cost: number };

type Chances = Pick<Judgement, "chance" | "solverChance" | "bestChance">;

/** Chances this close are as good as equal: mirror images, or an estimate's noise. */
const asGoodAs = 0.98;
const leastQuality = { good: 0.8, inaccuracy: 0.5 };

/**
 * From 0 to 1. The yardstick is the solver's cell and not the likeliest, because the solver gives up a little
 * chance now for a shorter hunt later, and is right to.
 */
export function qualityOf({ chance, solverChance }: Chances): number {
  return Math.min(1, chance / solverChance);
}

/** For a cell where a ship could be. */
export function gradeOf(chances: Chances): Grade {
  const { chance, solverChance, bestChance } = chances;
  const equals = (other: number): boolean => Math.min(chance, other) >= asGoodAs * Math.max(chance, other);
  if (equals(solverChance) || equals(bestChance)) return "best";
  const quality = qualityOf(chances);
  return quality >= leastQuality.good ? "good" : quality >= leastQuality.inaccuracy ? "inaccuracy" : "mistake";
}

export function chanceText(chance: number): string {
  if (chance > 0 && chance < 0.005) return "under 1%";
  return chance < 1 - 1e-9 && chance >= 0.995 ? "over 99%" : `${Math.round(chance * 100)}%`;
}

export function explain({ cell, chance, solverCell, solverChance, grade }: Judgement): string {
  const text = chanceText(chance);
  const own = `${cell} had ${/^(8|11%|18%|under|over)/.test(text) ? "an" : "a"} ${text} chance`;
  if (cell === solverCell) return `${own}, and was the solver’s choice.`;
  if (grade === "best") return `${own}, as good as the solver’s ${solverCell}.`;
  const theirs = `${solverCell} had ${chanceText(solverChance)}`;
  if (grade === "wasted") return `No ship could be at ${cell}; ${theirs}.`;
  return chance > solverChance ? `${own}; the solver’s ${theirs}.` : `${own}; ${theirs}.`;
}
