import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { costText } from "@/components/review/shot-words";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import type { Game } from "@/engine/record/game";
import type { Graded } from "@/engine/review/grade";
import { rulesNamed } from "@/engine/rules/rule-set";
import type { Seat } from "@/engine/rules/seat";
import { shotsBy } from "@/engine/rules/shot";
import { chanceText } from "@/words/numbers";
import { type Answer, answerToMistake } from "./answer";
import { AnswerCard, QuestionBoard } from "./question";
import { useAim } from "./use-aim";
import { afloatText } from "./words";

export type MistakesProps = {
  game: Pick<Game, "rules" | "shots">;
  judged: readonly (Graded & { seat: Seat })[];
  /** Indexes of shots. */
  costliest: readonly number[];
  onClose(): void;
};

/** The costliest shots of a review, one after another, as puzzles. */
export function Mistakes({ game, judged, costliest, onClose }: MistakesProps): ReactNode {
  const t = useWords();
  const [step, setStep] = useState(0);
  const [answer, setAnswer] = useState<Answer | null>(null);
  const index = costliest[step] ?? 0;
  const mistake = judged[index];
  const position = { rules: rulesNamed(game.rules), shots: shotsBy(mistake?.seat ?? 0, game.shots.slice(0, index)) };
  const aim = useAim(
    position,
    mistake && !answer ? (cell) => setAnswer(answerToMistake(t, position, mistake, cell)) : null,
  );
  if (!mistake) return null;
  const isLast = step === costliest.length - 1;

  function next(): void {
    setAnswer(null);
    setStep(step + 1);
  }

  return (
    <Dialog title={t("training.mistakeNumberOfCount", { number: step + 1, count: costliest.length })} onClose={onClose}>
      <div className="grid grid-cols-1 gap-2 text-sm">
        <p>
          {t("training.mistake", { number: index + 1, cell: mistake.cell, chance: chanceText(mistake.chance) })}{" "}
          {costText(t, mistake)} <strong>{t("training.findABetterCell")}</strong>
          <span className="block text-muted">{afloatText(t, position)}</span>
        </p>
        <div className="w-[min(100%,max(15rem,100dvh-21rem))] justify-self-center">
          <QuestionBoard key={step} position={position} aim={aim} answer={answer} takesFocus />
        </div>
        <AnswerCard answer={answer} prompt={aim.note}>
          <Button autoFocus tone="main" onClick={isLast ? onClose : next}>
            {isLast ? t("training.done") : t("training.next")}
          </Button>
        </AnswerCard>
      </div>
    </Dialog>
  );
}
