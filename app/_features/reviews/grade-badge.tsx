import clsx from "clsx";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { Grade } from "@/engine/review/grade";
import type { ReviewedShot } from "@/engine/review/review";

const looks: Record<Grade, { sign: string; style: string }> = {
  best: { sign: "★", style: "text-good" },
  good: { sign: "✓", style: "text-muted" },
  inaccuracy: { sign: "?!", style: "text-ink" },
  mistake: { sign: "?", style: "text-signal" },
  wasted: { sign: "??", style: "text-signal" },
};

const readLook = { sign: "!", style: "text-good" };

type GradeBadgeProps = Pick<ReviewedShot, "grade" | "habitChance"> & { isShort?: boolean };

/** A grade takes every fleet to be equally likely, so a shot that followed a known habit is marked as that instead. */
export function GradeBadge({ grade, habitChance, isShort = false }: GradeBadgeProps): ReactNode {
  const t = useWords();
  const isRead = habitChance !== undefined;
  const name = isRead ? t("reviews.followedHabit") : t(`reviews.grade.${grade}`);
  const { sign, style } = isRead ? readLook : looks[grade];
  return (
    <span title={name} className={clsx("relative shrink-0 font-bold", style, isShort && "w-4 text-center")}>
      <span aria-hidden="true">{sign}</span> <span className={isShort ? "sr-only" : "capitalize"}>{name}</span>
    </span>
  );
}
