"use client";

import { type ReactNode, useRef, useState } from "react";
import { useWords } from "#words";
import { CellBox } from "@/app/_features/training/cell-box";
import { useAim } from "@/app/_features/training/use-aim";
import { useSounds } from "@/app/_shell/sounds";
import type { BoardProps } from "@/components/board/board";
import { Board } from "@/components/board/board";
import { Figures, Heat } from "@/components/board/heat";
import { Button, ButtonLink } from "@/components/ui/button";
import { type Attempt, placesLeft, positionOf, press, startAttempt, waysOver } from "@/engine/lessons/attempt";
import { type Exercise, exercises } from "@/engine/lessons/exercises";
import { type FiringLesson, lessonNames } from "@/engine/lessons/names";
import { worthOf } from "@/engine/lessons/worth";
import type { Cell } from "@/engine/rules/cell";
import { allCells } from "@/engine/rules/cell";
import { shipName } from "@/engine/rules/names";
import { openCells } from "@/engine/rules/open-cells";
import { fixed } from "@/words/numbers";
import type { Words } from "@/words/words";
import { LessonHeading } from "./lesson-heading";
import { lessonPath } from "./lesson-link";
import { markDone } from "./progress";

function remarkText(t: Words, { cell, remark }: NonNullable<Attempt["last"]>): string {
  switch (remark.kind) {
    case "noRoom":
      return t("lessons.noRoom", { cell, ship: shipName(remark.ship) });
    case "slipped":
      return t("lessons.slipped", { cell, shots: remark.shots });
    case "fewerWays":
    case "mostWays":
      return t(remark.kind === "mostWays" ? "lessons.mostWays" : "lessons.fewerWays", { cell, ways: remark.ways });
    default:
      return t(`lessons.remark.${remark.kind}`, { cell });
  }
}

/** React focuses only form controls for `autoFocus`. */
function takeFocus(link: HTMLElement | null): void {
  link?.focus();
}

function Conclusion({ name }: { name: FiringLesson }): ReactNode {
  const t = useWords();
  const { before, after } = worthOf(name);
  const figures = { before: fixed(t, before, 1), after: fixed(t, after, 1), saved: fixed(t, before - after, 1) };
  return (
    <>
      <strong className="font-semibold">{t(`lessons.idea.${name}`)}</strong>{" "}
      {t(name === lessonNames[0] ? "lessons.firstWorth" : "lessons.worth", figures)}
    </>
  );
}

/** Shades the open water of a board that has little, and shows the ways that have been counted, or the cells that work. */
function layersOf(
  exercise: Exercise,
  attempt: Attempt,
  hints: readonly Cell[],
): Pick<BoardProps, "underlay" | "overlay"> {
  if (exercise.goal === "sink") return {};
  const position = positionOf(attempt);
  const [open, places] = [openCells(position), placesLeft(position)];
  const isCounted = exercise.goal === "count" && attempt.state === "solved";
  const counted = isCounted ? open : attempt.counted;
  return {
    underlay: (
      <g opacity={0.5}>
        <Heat values={allCells.map((cell) => Number(open.includes(cell)))} />
      </g>
    ),
    overlay: (
      <Figures
        textFor={(cell) => (counted.includes(cell) ? String(waysOver(places, cell)) : null)}
        chosen={isCounted ? attempt.counted.slice(-1) : hints.filter((cell) => open.includes(cell))}
      />
    ),
  };
}

export function FiringLessonView({ name }: { name: FiringLesson }): ReactNode {
  const t = useWords();
  const playSound = useSounds();
  const frame = useRef<HTMLDivElement>(null);
  const all = exercises[name];
  const [{ exercise, attempt, hasFailed }, setTurn] = useState({
    exercise: all[0],
    attempt: startAttempt(all[0]),
    hasFailed: false,
  });
  const step = all.indexOf(exercise);
  const following = all[step + 1];
  const nextLesson = lessonNames[lessonNames.indexOf(name) + 1] ?? "hiding";
  const position = positionOf(attempt);
  const isOver = attempt.state === "solved" && !following;

  function fire(cell: Cell): void {
    const next = press(exercise, attempt, cell);
    const fired = next.shots[attempt.shots.length];
    if (fired) playSound(fired.result);
    if (next.state === "solved" && !following) markDone(name);
    setTurn({ exercise, attempt: next, hasFailed });
  }

  function begin(next: Exercise): void {
    setTurn({ exercise: next, attempt: startAttempt(next), hasFailed: next === exercise });
    frame.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }

  const aim = useAim(position, attempt.state === "playing" ? fire : null);
  const hints = hasFailed && exercise.goal === "corner" ? exercise.answer : [];
  const shots = exercise.goal === "corner" ? exercise.answer.length : 0;
  const prompt = hints.length > 0 ? t("lessons.tryCells", { cells: { list: hints } }) : t("lessons.pressCell");
  const note = attempt.state === "playing" ? aim.note : null;

  return (
    <div className="table-layout [--around:19.5rem]">
      <LessonHeading
        title={t(`lessons.title.${name}`)}
        task={step === 0 ? t(`lessons.firstTask.${name}`, { shots }) : t(`lessons.laterTask.${name}`, { shots })}
      />
      <div ref={frame} className="table-board">
        <Board
          label={t("lessons.enemyWaters")}
          shots={attempt.shots}
          crosshairs={note && aim.aimed ? { cells: [aim.aimed], isFired: false } : null}
          isActive={attempt.state === "playing"}
          controls={aim.controls}
          {...layersOf(exercise, attempt, hints)}
        />
      </div>
      <div className="table-side">
        <div className="card grid min-h-24 grid-cols-1 content-between gap-2 px-3 py-2 text-sm sm:text-base">
          <p role="status">
            {note ?? (attempt.last ? remarkText(t, attempt.last) : prompt)} {isOver && <Conclusion name={name} />}
          </p>
          <div className="flex min-h-10 items-center justify-between gap-3">
            <span className="text-sm text-muted">{t("lessons.step", { number: step + 1, count: all.length })}</span>
            {isOver ? (
              <ButtonLink ref={takeFocus} tone="main" href={lessonPath(nextLesson)}>
                {t("lessons.nextLesson", { title: t(`lessons.title.${nextLesson}`) })}
              </ButtonLink>
            ) : (
              attempt.state !== "playing" && (
                <Button
                  autoFocus
                  tone="main"
                  onClick={() => begin((attempt.state === "solved" && following) || exercise)}
                >
                  {attempt.state === "solved" ? t("lessons.next") : t("lessons.tryAgain")}
                </Button>
              )
            )}
          </div>
        </div>
        {attempt.state === "playing" && <CellBox position={position} aim={aim} />}
      </div>
    </div>
  );
}
