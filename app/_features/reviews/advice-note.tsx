import { Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { LessonLink } from "@/app/_features/lessons/lesson-link";
import { evidenceOf, noAdvice, tallyOf, tipOf } from "@/components/review/lesson-words";
import { lessonForAdvice } from "@/engine/lessons/names";
import { adviceFor } from "@/engine/review/advice";
import type { ReviewedShot } from "@/engine/review/review";
import { leastShotsToCompare } from "@/engine/review/story";
import type { Seat } from "@/engine/rules/seat";

type AdviceNoteProps = {
  shots: readonly ReviewedShot[];
  seat: Seat;
  /** For a reader who is not that player. */
  name?: string;
  onPick(number: number): void;
};

export function AdviceNote({ shots, seat, name, onPick }: AdviceNoteProps): ReactNode {
  const t = useWords();
  const advice = adviceFor(shots, seat);
  const example = advice && shots[advice.example];
  const taught = advice && lessonForAdvice[advice.lesson.kind];
  if (!advice && shots.filter((shot) => shot.seat === seat).length < leastShotsToCompare) return null;
  return (
    <p className="flex gap-2 rounded-control bg-raised p-2">
      <Lightbulb size={18} className="mt-px shrink-0 text-signal" />
      <span className="min-w-0">
        {name && <span className="block text-xs text-muted">{t("reviews.forName", { name })}</span>}{" "}
        {advice && example ? (
          <>
            <strong className="block font-semibold">{tipOf(t, advice.lesson)}</strong> {tallyOf(t, advice)}{" "}
            <button type="button" className="link font-semibold" onClick={() => onPick(advice.example + 1)}>
              {t("reviews.shotNumber", { number: advice.example + 1 })}
            </button>{" "}
            {evidenceOf(t, advice.lesson, example)} {taught && <LessonLink name={taught} />}
          </>
        ) : (
          t.text(noAdvice)
        )}
      </span>
    </p>
  );
}
