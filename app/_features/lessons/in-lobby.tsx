import { GraduationCap } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { Tile } from "@/components/ui/tile";

export function LessonsTile(): ReactNode {
  const t = useWords();
  return (
    <Tile icon={GraduationCap} title={t("lessons.lessons")} href="/lessons">
      {t("lessons.tile")}
    </Tile>
  );
}
