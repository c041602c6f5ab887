import type { Period } from "@/engine/ladder";
import { dateIn } from "@/words/dates";
import type { Wording } from "@/words/message";
import { message } from "@/words/message";
import type { Words } from "@/words/words";
import { formatters } from "@/words/words";

export function leftToPlaceText({ games, opponents }: { games: number; opponents: number }): Wording {
  const left = [
    games > 0 && message("leaderboards.matchesLabel", { matches: games }),
    opponents > 0 && message("leaderboards.newOpponents", { opponents }),
  ];
  return { list: left.filter((part) => part !== false) };
}

/** "December 2026", "28 Dec 2026 – 3 Jan 2027", "31 Dec 2026". */
export function periodText(t: Words, period: Period, { first, last }: { first: string; last: string }): string {
  if (period === "month") return dateIn(t, first, { month: "long", year: "numeric", timeZone: "UTC" });
  const days = formatters.getDateTimeFormat(t.locale, {
    day: "numeric",
    month: "short",
    year: "numeric",
    timeZone: "UTC",
  });
  return days.formatRange(new Date(first), new Date(last));
}
