import type { Game } from "@/engine/record/game";
import type { Words } from "@/words/words";

export function endingOf(t: Words, { names, winner, by }: Game): string {
  return winner === null
    ? t("reviews.unfinished")
    : by
      ? t(`reviews.wonBy.${by}`, { name: names[winner] })
      : t("reviews.nameWon", { name: names[winner] });
}
