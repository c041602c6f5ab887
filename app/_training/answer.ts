import { listed } from "@/components/ui/words";
import { asGoodAs, chanceOf, chanceText, gradeOf, isFaulty, type Judgement } from "@/engine/review/grade";
import { allCells, type Cell } from "@/engine/rules/cell";
import type { Position } from "@/engine/rules/position";
import { type Chances, whyBetter } from "@/engine/training/why";

export type Answer = {
  /** The one that the player chose. */
  cell: Cell;
  solved: boolean;
  /** In place of "Right" or "Not the best". */
  title?: string;
  best: readonly Cell[];
  chances: Chances;
  why: string;
};

/** The question is for a better cell than the mistake's, so any such cell solves it. */
export function answerToMistake(position: Position, mistake: Judgement, cell: Cell): Answer {
  const { solverCell } = mistake;
  const chance = chanceOf(mistake, cell);
  const chances = Object.fromEntries(allCells.map((other) => [other, chanceOf(mistake, other)]));
  const shown = { cell, best: [solverCell], chances };
  if (!isFaulty({ grade: gradeOf({ ...mistake, chance }) })) {
    return { ...shown, solved: true, why: whyBetter(position, chances, cell, mistake.cell) };
  }
  const why = whyBetter(position, chances, solverCell, cell);
  const isBetter = chance * asGoodAs > mistake.chance;
  return { ...shown, solved: isBetter, title: isBetter ? "Better" : "No better", why };
}

export function oddsText({ cell, solved, best, chances }: Answer): string {
  const [own, bestChance] = [chances[cell] ?? 0, (best[0] && chances[best[0]]) || 0];
  const ownText = `${cell} has ${chanceText(own)}`;
  const bestText = `${listed(best)} ${best.length > 1 ? "have" : "has"} ${chanceText(bestChance)}`;
  if (!solved) return `${bestText} to hit, and ${ownText}.`;
  const isBeaten = own < bestChance * asGoodAs && chanceText(own) !== chanceText(bestChance);
  return isBeaten ? `${ownText} to hit. Better still, ${bestText}.` : `${ownText} to hit.`;
}
