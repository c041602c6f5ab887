import { counted } from "../ui/words";

/** To the nearest whole one, and at least 1. */
export function wholeShots(amount: number): string {
  return counted(Math.max(1, Math.round(amount)), "shot");
}

/** Only a wasted shot costs a whole one, so nothing else rounds up to it. */
export function costFigure(aimCost: number): string {
  return (aimCost === 1 ? 1 : Math.min(9, Math.round(aimCost * 10 + 1e-9)) / 10).toFixed(1);
}
