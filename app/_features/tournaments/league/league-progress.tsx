import type { ReactNode } from "react";
import { useWords } from "#words";
import type { Tournament } from "@/app/_features/tournaments/types";
import { roundName } from "@/app/_features/tournaments/words";
import { LocalTime } from "@/components/ui/local-date";
import type { Words } from "@/words/words";

export function leagueRoundName(t: Words, tournament: Tournament, round: number): string {
  const { format, lastRound } = tournament;
  return format === "knockout" || lastRound === null
    ? roundName(t, tournament, round)
    : t("tournaments.roundRound", { round, lastRound });
}

/** For a league that is running. */
export function LeagueProgress({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useWords();
  const { round, roundEndsAt, nextRoundAt } = tournament;
  const time = (): ReactNode => <LocalTime time={roundEndsAt ?? nextRoundAt ?? ""} />;
  return roundEndsAt
    ? t.rich("league.roundEnds", { round: leagueRoundName(t, tournament, round), time })
    : t.rich("league.roundOpens", { round: leagueRoundName(t, tournament, round + 1), time });
}
