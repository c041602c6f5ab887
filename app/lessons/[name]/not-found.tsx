import type { ReactNode } from "react";
import { useWords } from "#words";
import { ButtonLink } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";

export default function NotFound(): ReactNode {
  const t = useWords();
  return (
    <DeadEnd title={t("lessons.noSuchLesson")} text={t("lessons.noSuchLessonHelp")}>
      <ButtonLink tone="main" href="/lessons">
        {t("lessons.allLessons")}
      </ButtonLink>
    </DeadEnd>
  );
}
