import clsx from "clsx";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { Grade } from "@/engine/review/grade";

const looks: Record<Grade, { sign: string; style: string }> = {
  best: { sign: "★", style: "text-good" },
  good: { sign: "✓", style: "text-muted" },
  inaccuracy: { sign: "?!", style: "text-ink" },
  mistake: { sign: "?", style: "text-signal" },
  wasted: { sign: "??", style: "text-signal" },
};

export function GradeBadge({ grade, isShort = false }: { grade: Grade; isShort?: boolean }): ReactNode {
  const t = useWords();
  const name = t(`reviews.grade.${grade}`);
  const { sign, style } = looks[grade];
  return (
    <span title={name} className={clsx("relative shrink-0 font-bold", style, isShort && "w-4 text-center")}>
      <span aria-hidden="true">{sign}</span> <span className={isShort ? "sr-only" : "capitalize"}>{name}</span>
    </span>
  );
}
