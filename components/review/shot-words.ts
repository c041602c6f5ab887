import { chanceText } from "@/engine/review/chance-text";
import { chanceOf, type Judgement } from "@/engine/review/grade";
import { allCells } from "@/engine/rules/cell";
import { costFigure } from "./amounts";

function oddsText({ cell, chance, solverCell, solverChance, grade }: Judgement): string {
  const [own, solvers] = [chanceText(chance), chanceText(solverChance)];
  if (cell === solverCell) return `${cell} had ${own} to hit, and was the solver’s choice.`;
  if (grade === "best") return `${cell} had ${own} to hit, and was about as good as the solver’s ${solverCell}.`;
  if (grade === "wasted") return `No ship could be at ${cell}. The solver’s ${solverCell} had ${solvers} to hit.`;
  return chance > solverChance || own === solvers
    ? `${cell} had ${own} to hit, but the solver’s ${solverCell} (${solvers}) makes for a shorter hunt.`
    : `${cell} had ${own} to hit, and the solver’s ${solverCell} had ${solvers}.`;
}

export function costText({ grade, aimCost }: Judgement): string | null {
  if (grade === "best") return null;
  return grade === "wasted" ? "That cost a whole shot." : `That cost ${costFigure(aimCost)} of a shot.`;
}

/** The reason for a shot's grade. */
export function explain(judgement: Judgement): string {
  return [oddsText(judgement), costText(judgement)].filter(Boolean).join(" ");
}

/** Null unless the board shows another cell with a higher number than the solver's. */
export function explainSolver(judgement: Judgement): string | null {
  const { cell, solverChance } = judgement;
  const likeliest = allCells.reduce(
    (best, other) => (chanceOf(judgement, other) > chanceOf(judgement, best) ? other : best),
    cell,
  );
  const text = chanceText(chanceOf(judgement, likeliest));
  if (likeliest === cell || text === chanceText(solverChance)) return null;
  return `${likeliest} was likelier (${text}), but the solver looks further ahead.`;
}

export function luckText(luck: number): string {
  const amount = Math.abs(luck).toFixed(1);
  return luck > 0 ? `Good luck here saved ${amount} shots.` : `Bad luck here cost ${amount} shots.`;
}
