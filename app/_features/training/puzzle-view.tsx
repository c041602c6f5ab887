"use client";

import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { useAction } from "@/app/_api/use-action";
import { RatingChange } from "@/app/_features/players/player-name";
import { useEnsurePlayer } from "@/app/_shell/session";
import { useSounds } from "@/app/_shell/sounds";
import { Button } from "@/components/ui/button";
import { Fault } from "@/components/ui/fault";
import { Link } from "@/components/ui/link";
import { startingRating } from "@/engine/ladder";
import type { Cell } from "@/engine/rules/cell";
import { rulesNamed } from "@/engine/rules/rule-set";
import type { PuzzleAnswer, PuzzleQuestion } from "@/server/site/api-types";
import { CellBox } from "./cell-box";
import { AnswerCard, QuestionBoard } from "./question";
import { TrainHeading } from "./train-heading";
import { useAim } from "./use-aim";
import { afloatText, themeTitles } from "./words";

type PuzzleViewProps = {
  puzzle: PuzzleQuestion;
  /** Called as the player fires, before anything is sent. */
  onFire?(): void;
  onNext(): Promise<void> | void;
  children?: ReactNode;
};

/** Give it the puzzle's id as its key. */
export function PuzzleView({ puzzle, onFire, onNext, children }: PuzzleViewProps): ReactNode {
  const t = useWords();
  const ensurePlayer = useEnsurePlayer();
  const playSound = useSounds();
  const { isBusy, fault, run } = useAction();
  const [target, setTarget] = useState<Cell | null>(null);
  const [answer, setAnswer] = useState<(PuzzleAnswer & { cell: Cell }) | null>(null);
  // As it was before the answer, whatever a later render of the page brings.
  const [standing] = useState(puzzle.standing ?? { rating: startingRating, answered: 0, solved: 0 });
  const position = { rules: rulesNamed(puzzle.position.rules), shots: puzzle.position.shots };

  function fire(cell: Cell): void {
    onFire?.();
    setTarget(cell);
    run(async () => {
      await ensurePlayer();
      const answered = await api().puzzle.answer.mutate({ id: puzzle.id, cell });
      setAnswer({ ...answered, cell });
      playSound(answered.solved ? "hit" : "miss");
    });
  }
  const aim = useAim(position, answer || isBusy ? null : fire);
  const change = answer?.rating;

  return (
    <div className="table-layout">
      <div className="table-status px-1">
        <TrainHeading
          title={t("training.whereDoYouFire")}
          others={[
            { label: t("training.dailyFleet"), href: "/daily" },
            { label: t("training.lessons"), href: "/lessons" },
          ]}
        />
        <p className="min-h-10 text-sm sm:mt-1 sm:text-base">
          {!position.rules.mayTouch
            ? `${afloatText(t, position)} ${t("training.shipsMayNotTouch")}`
            : `${afloatText(t, position)} `}
        </p>
      </div>
      <div className="table-board">
        <QuestionBoard position={position} aim={aim} pending={isBusy ? target : null} answer={answer} />
      </div>
      <div className="table-side">
        <div className="card px-3 py-2">
          <AnswerCard
            answer={answer}
            prompt={<p className="py-2 font-semibold">{aim.note ?? t("training.puzzleHelp")}</p>}
            aside={change && <RatingChange change={change.after - change.before} />}
          >
            <Button autoFocus tone="main" disabled={isBusy} onClick={() => run(async () => onNext())}>
              {t("training.next")}
            </Button>
          </AnswerCard>
          <Fault>{fault}</Fault>
          <p className="mt-1 flex flex-wrap justify-between gap-x-3 border-t border-line pt-2 text-sm text-muted tabular-nums">
            <span>
              {t.rich("training.puzzleRating", {
                strong: () => <strong className="font-semibold text-ink">{change?.after ?? standing.rating}</strong>,
              })}
            </span>
            <span>
              {t("training.solvedOfAnsweredSolved", {
                solved: standing.solved + (change && answer.solved ? 1 : 0),
                answered: standing.answered + (change ? 1 : 0),
              })}
            </span>
          </p>
          {answer && (
            <p className="mt-1 text-sm text-muted">
              {t.text(themeTitles[answer.theme])}
              {"."} {!change && `${t("training.answeredBefore")} `}
              <Link href={`/puzzle/${puzzle.id}`} className="link">
                {t("training.linkToThisPuzzle")}
              </Link>
            </p>
          )}
        </div>
        {!answer && <CellBox position={position} aim={aim} />}
        {children}
      </div>
    </div>
  );
}
