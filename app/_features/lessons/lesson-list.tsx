"use client";

import { Check, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { Link } from "@/components/ui/link";
import { lessonNames } from "@/engine/lessons/names";
import { lessonPath } from "./lesson-link";
import { useLessonsDone } from "./progress";

export function LessonList(): ReactNode {
  const t = useWords();
  const done = useLessonsDone();
  return (
    <ol className="grid grid-cols-1 gap-2 sm:grid-cols-2 sm:gap-3">
      {lessonNames.map((name, place) => (
        <li key={name} className="card relative flex items-center gap-3 p-3 hover:border-edge sm:p-4">
          <span className="grid size-10 shrink-0 place-items-center rounded-control bg-water font-display text-xl font-semibold">
            {done.includes(name) ? (
              <Check role="img" aria-label={t("lessons.done")} className="text-good" />
            ) : (
              place + 1
            )}
          </span>
          <div className="min-w-0 grow">
            <h2 className="font-display text-lg font-semibold leading-6">
              <Link href={lessonPath(name)} className="after:absolute after:inset-0">
                {t(`lessons.title.${name}`)}
              </Link>
            </h2>
            <p className="text-sm text-muted">{t(`lessons.pitch.${name}`)}</p>
          </div>
          <ChevronRight size={18} className="shrink-0 text-muted" />
        </li>
      ))}
    </ol>
  );
}
