import { fixed } from "@/words/numbers";
import type { Words } from "@/words/words";

/** To the nearest whole one, and at least 1. */
export function wholeShots(t: Words, amount: number): string {
  return t("commentary.shots", { shots: Math.max(1, Math.round(amount)) });
}

/** A shot's cost to one decimal. Only a wholly wasted shot shows 1.0, and all others at most 0.9. */
export function costFigure(t: Words, aimCost: number): string {
  return fixed(t, aimCost === 1 ? 1 : Math.min(9, Math.round(aimCost * 10 + 1e-9)) / 10, 1);
}
