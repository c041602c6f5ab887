import type { ReactNode } from "react";
import { useWords } from "#words";
import { TrainHeading } from "@/app/_features/training/train-heading";

/** The task keeps its height, so that the board does not move from one exercise to the next. */
export function LessonHeading({ title, task }: { title: string; task: string }): ReactNode {
  const t = useWords();
  return (
    <div className="table-status px-1">
      <TrainHeading title={title} others={[{ label: t("lessons.lessons"), href: "/lessons" }]} />
      <p aria-live="polite" className="min-h-10 text-sm sm:mt-1 sm:text-base">
        {task}
      </p>
    </div>
  );
}
