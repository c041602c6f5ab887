import { againstPar, dayText, streakText } from "@/app/_features/training/words";
import type { Daily, DailyResult } from "@/server/site/api-types";

const symbols = { miss: "🟦", hit: "🔶", sunk: "💥" };
/** Not ten, or the lines would be taken for rows of the board. */
const symbolsPerLine = 12;

/** The hunt in time order. It names no cell, so it spoils nothing. */
export function shareText({ date, shots, isToday }: Daily, result: DailyResult, origin: string): string {
  const lines = Array.from({ length: Math.ceil(shots.length / symbolsPerLine) }, (_, line) =>
    shots
      .slice(line * symbolsPerLine, (line + 1) * symbolsPerLine)
      .map((shot) => symbols[shot.result])
      .join(""),
  );
  const streak = isToday && result.streak > 1 ? `, ${streakText(result.streak)}` : "";
  return [
    `Flotilla, ${dayText(date)}`,
    `${result.shots} shots, ${againstPar(result)}${streak}`,
    ...lines,
    `${origin}/daily${isToday ? "" : `/${date}`}`,
  ].join("\n");
}
