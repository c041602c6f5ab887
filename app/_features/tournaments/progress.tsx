"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { LeagueProgress } from "@/app/_features/tournaments/league/league-progress";
import { useServerNow } from "@/app/_shell/server-now";
import { LocalTime } from "@/components/ui/local-date";
import { minutesAndSeconds } from "@/words/durations";
import type { Tournament } from "./types";
import { roundName, stageOf } from "./words";

/** Where the tournament stands, in a line that counts down by itself. */
export function Progress({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useWords();
  const now = useServerNow();
  const { state, startsAt, nextRoundAt, endsAt, paused, round, lastRound, format, pairings } = tournament;
  const left = (time: string): string => minutesAndSeconds(Date.parse(time) - now);
  const playing = t("tournaments.matchesInPlay", { matches: pairings.filter(({ done }) => !done).length });

  if (state === "cancelled") return t("tournaments.cancelled");
  if (state === "finished") return t("tournaments.finished");
  if (state === "open") {
    if (!startsAt) return t("tournaments.startsOnOrder");
    if (Date.parse(startsAt) <= now) return t("tournaments.startsWithTwo");
    return Date.parse(startsAt) - now < 3_600_000
      ? t("tournaments.startsInTime", { time: left(startsAt) })
      : t.rich("tournaments.starts", { time: () => <LocalTime time={startsAt} /> });
  }
  if (tournament.pace === "anytime" && !(paused && nextRoundAt)) return <LeagueProgress tournament={tournament} />;
  if (endsAt)
    return Date.parse(endsAt) > now
      ? `${t("tournaments.timeLeft", { time: left(endsAt) })} · ${paused ? t("tournaments.absence.paused") : playing}`
      : `${t("tournaments.timeIsUpLabel")} · ${playing}`;
  if (nextRoundAt)
    return paused
      ? t(`tournaments.pausedBefore.${stageOf(tournament, round + 1)}`, { round: round + 1 })
      : t("tournaments.roundInTime", { round: roundName(t, tournament, round + 1), time: left(nextRoundAt) });
  return `${format === "knockout" ? roundName(t, tournament, round) : t("tournaments.roundRound", { round, lastRound: lastRound ?? round })} · ${playing}`;
}
