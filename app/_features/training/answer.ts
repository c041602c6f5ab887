import { explain } from "@/components/review/shot-words";
import { listed } from "@/components/ui/words";
import { chanceText } from "@/engine/review/chance-text";
import { asGoodAs, chanceOf, isFaulty, type Judgement, judgementAt } from "@/engine/review/grade";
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
  /** In place of `oddsText`. */
  figures?: string;
};

/** In shots. A cell must cost this much less than the mistake to count as better. */
const leastGain = 0.1;

/** The question is for a cell that costs less than the mistake's, so any such cell solves it. */
export function answerToMistake(position: Position, mistake: Judgement, cell: Cell): Answer {
  const answer = judgementAt(mistake, cell);
  const chances = Object.fromEntries(allCells.map((other) => [other, chanceOf(mistake, other)]));
  const isRight = !isFaulty(answer);
  const solved = isRight || answer.aimCost <= mistake.aimCost - leastGain;
  const [better, worse] = isRight ? [cell, mistake.cell] : [mistake.solverCell, cell];
  // Counting the ways explains only a cell that is the likelier of the two.
  const isLikelier = chanceOf(mistake, better) * asGoodAs > chanceOf(mistake, worse);
  return {
    cell,
    best: [mistake.solverCell],
    chances,
    solved,
    title: isRight ? undefined : solved ? "Better" : "No better",
    why: isLikelier ? whyBetter(position, chances, better, worse) : "",
    figures: explain(answer),
  };
}

export function oddsText({ cell, solved, best, chances }: Answer): string {
  const [own, bestChance] = [chances[cell] ?? 0, (best[0] && chances[best[0]]) || 0];
  const ownText = `${cell} has ${chanceText(own)}`;
  const bestText = `${listed(best)} ${best.length > 1 ? "have" : "has"} ${chanceText(bestChance)}`;
  if (!solved) return `${bestText} to hit, and ${ownText}.`;
  const isBeaten = own < bestChance * asGoodAs && chanceText(own) !== chanceText(bestChance);
  return isBeaten ? `${ownText} to hit. Better still, ${bestText}.` : `${ownText} to hit.`;
}
