import { duration, signed } from "@/components/ui/words";
import { rankedMeetingsADay } from "@/engine/ladder";
import type { TimeControl } from "@/engine/rules/clock";
import { ruleSets } from "@/engine/rules/rule-set";
import { type BySeat, opponentOf } from "@/engine/rules/seat";
import { scoreAfter } from "@/engine/rules/series";
import type { Report } from "@/engine/rules/shot";
import type { Holder, MatchView } from "@/server/site/api-types";

export function matchTitle({ players }: Pick<MatchView, "players">): string {
  return `${players[0].name} vs ${players[1].name}`;
}

export function termsOf({ rules, ranked }: Pick<MatchView, "rules" | "ranked">): string {
  return `${ranked ? "Ranked" : "Unranked"} · ${ruleSets[rules].title}`;
}

export function describeControl({ placeMs, shotMs, reserveMs }: TimeControl): string {
  const overrun =
    reserveMs > 0
      ? `Slower shots use up a reserve of ${duration(reserveMs)}, and you lose when it is gone.`
      : "You lose if a shot takes longer.";
  return `${duration(placeMs)} to place, and ${duration(shotMs)} a shot. ${overrun}`;
}

export function resultOf(report: Report): string {
  return report.sunk ? `sunk ${report.sunk.ship}` : report.result;
}

/** What a view and a summary of a match both have. */
type Ended = Pick<MatchView, "outcome" | "you"> & { players: BySeat<Holder> };

/** Who won and how, told to the viewer. */
export function outcomeOf({ outcome, players, you }: Ended): { headline: string; cause: string } | null {
  if (!outcome) return null;
  const loser = opponentOf(outcome.winner);
  const who = loser === you ? "You" : players[loser].name;
  const causes = {
    sinking: `${loser === you ? "Your" : `${who}’s`} fleet was sunk.`,
    resignation: `${who} resigned.`,
    timeout: `${who} ran out of time.`,
  };
  return {
    headline: `${outcome.winner === you ? "You" : players[outcome.winner].name} won`,
    cause: causes[outcome.by],
  };
}

/** Null unless the match has changed the viewer's rating. */
export function ratingNewsOf({ players, you }: Ended): string | null {
  const rating = you === null ? null : players[you].rating;
  if (rating?.after == null) return null;
  return `Your rating is now ${rating.after} (${signed(rating.after - rating.before)}).`;
}

/** The running score of a series, the viewer's wins first. Null outside a series. */
export function seriesOf({ score, outcome, you }: MatchView): string | null {
  if (!score) return null;
  const wins = scoreAfter(score, outcome);
  return `Series ${wins[you ?? 0]}–${wins[opponentOf(you ?? 0)]}`;
}

export const whyCapped = `Unranked: you two have already played ${rankedMeetingsADay} ranked matches in 24 hours.`;

export const anytimeInASentence =
  "You each hunt the other’s fleet in one sitting, whenever you like. Whoever needs fewer shots wins.";
