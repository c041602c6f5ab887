import type { ReactNode } from "react";
import { useWords } from "#words";
import { Link } from "@/components/ui/link";
import type { LessonName } from "@/engine/lessons/names";

export function lessonPath(name: LessonName): string {
  return `/lessons/${name}`;
}

export function LessonLink({ name }: { name: LessonName }): ReactNode {
  const t = useWords();
  return (
    <Link href={lessonPath(name)} className="link font-semibold">
      {t("lessons.lessonOn", { title: t(`lessons.title.${name}`) })}
    </Link>
  );
}
