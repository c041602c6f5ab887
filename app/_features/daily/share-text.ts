import { againstPar, dayText, streakText } from "@/app/_features/training/words";
import type { Daily, DailyResult } from "@/server/site/api-types";
import type { Words } from "@/words/words";

const symbols = { miss: "🟦", hit: "🔶", sunk: "💥" };
/** Not ten, or the lines would be taken for rows of the board. */
const symbolsPerLine = 12;

/** The hunt in time order. It names no cell, so it spoils nothing. */
export function shareText(t: Words, { date, shots, isToday }: Daily, result: DailyResult, origin: string): string {
  const lines = Array.from({ length: Math.ceil(shots.length / symbolsPerLine) }, (_, line) =>
    shots
      .slice(line * symbolsPerLine, (line + 1) * symbolsPerLine)
      .map((shot) => symbols[shot.result])
      .join(""),
  );
  const streak = isToday && result.streak > 1 ? `, ${streakText(t, result.streak)}` : "";
  return [
    t("daily.flotillaDay", { day: dayText(t, date) }),
    t("daily.shotsShots", { shots: result.shots, againstPar: againstPar(t, result), streak }),
    ...lines,
    `${origin}/daily${isToday ? "" : `/${date}`}`,
  ].join("\n");
}
