import { allCells, type Cell, indexOfCell } from "../rules/cell";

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
export const asGoodAs = 0.98;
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

export function isFaulty({ grade }: Pick<Judgement, "grade">): boolean {
  return grade !== "best" && grade !== "good";
}

export function chanceText(chance: number): string {
  if (chance > 0 && chance < 0.005) return "under 1%";
  return chance < 1 - 1e-9 && chance >= 0.995 ? "over 99%" : `${Math.round(chance * 100)}%`;
}

/** Short enough to stand in a cell. */
export function chanceFigure(chance: number): string {
  return chanceText(chance).replace("under ", "<").replace("over ", ">").replace("%", "");
}

/**
 * The chance to show for a cell. `odds` are rounded up, and rounding them again could differ by a point from the
 * sentence. So the cells that a sentence can name, and their equals, get the unrounded chance.
 */
export function chanceOf({ odds, cell: fired, solverCell, ...chances }: Judgement, cell: Cell): number {
  if (cell === solverCell) return chances.solverChance;
  const oddsAt = (other: Cell): number => odds[indexOfCell(other)] ?? 0;
  const thousandths = oddsAt(cell);
  if (thousandths === oddsAt(fired)) return chances.chance;
  if (thousandths === oddsAt(solverCell)) return chances.solverChance;
  return thousandths === Math.max(...odds) ? chances.bestChance : Math.max(0, thousandths - 0.5) / 1000;
}

/** The reason for a shot's grade. */
export function explain({ cell, chance, solverCell, solverChance, bestChance, grade }: Judgement): string {
  const [text, solverText] = [chanceText(chance), chanceText(solverChance)];
  const own = `${cell} had ${/^(8|11%|18%|under|over)/.test(text) ? "an" : "a"} ${text} chance`;
  if (cell === solverCell) return `${own}, and was the solver’s choice.`;
  if (grade === "best")
    return `${own}, as good as ${chance === bestChance ? "any cell" : `the solver’s ${solverCell}`}.`;
  if (grade === "wasted") return `No ship could be at ${cell}; ${solverCell} had ${solverText}.`;
  if (chance > solverChance) return `${own}, but was neither the likeliest cell nor the solver’s ${solverCell}.`;
  return text === solverText
    ? `${own}; ${solverCell} had a fraction more.`
    : `${own}; ${solverCell} had ${solverText}.`;
}

/** Null unless the board shows a higher number than that of the solver's cell. */
export function explainSolver(judgement: Judgement): string | null {
  const { cell, solverCell, solverChance } = judgement;
  const likeliest = allCells.reduce(
    (best, other) => (chanceOf(judgement, other) > chanceOf(judgement, best) ? other : best),
    cell,
  );
  const text = chanceText(chanceOf(judgement, likeliest));
  if (text === chanceText(solverChance)) return null;
  return `${likeliest} was likelier (${text}), but the solver picks ${solverCell} to shorten the rest of the hunt.`;
}
