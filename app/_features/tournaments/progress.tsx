"use client";

import type { ReactNode } from "react";
import { useServerNow } from "@/app/_shell/server-now";
import { LocalTime } from "@/components/ui/local-date";
import { counted, minutesAndSeconds } from "@/components/ui/words";
import type { Tournament } from "./types";
import { roundName } from "./words";

/** Where the tournament stands, in a line that counts down by itself. */
export function Progress({ tournament }: { tournament: Tournament }): ReactNode {
  const now = useServerNow();
  const { state, startsAt, nextRoundAt, endsAt, paused, round, lastRound, format, pairings } = tournament;
  const left = (time: string): string => minutesAndSeconds(Date.parse(time) - now);
  const playing = `${counted(pairings.filter(({ done }) => !done).length, "match", "matches")} in play`;

  if (state === "cancelled") return "Cancelled";
  if (state === "finished") return "Finished";
  if (state === "open") {
    if (!startsAt) return "Starts when the organiser says";
    if (Date.parse(startsAt) <= now) return "Starts once two have joined";
    return Date.parse(startsAt) - now < 3_600_000 ? (
      `Starts in ${left(startsAt)}`
    ) : (
      <>
        Starts <LocalTime time={startsAt} />
      </>
    );
  }
  if (endsAt)
    return Date.parse(endsAt) > now
      ? `${left(endsAt)} left · ${paused ? "paused" : playing}`
      : `Time is up · ${playing}`;
  if (nextRoundAt)
    return paused
      ? `Paused before ${roundName(tournament, round + 1).toLowerCase()}`
      : `${roundName(tournament, round + 1)} in ${left(nextRoundAt)}`;
  return `${roundName(tournament, round)}${format === "knockout" ? "" : ` of ${lastRound}`} · ${playing}`;
}
