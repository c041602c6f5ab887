"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { useConnectionState } from "@/app/_api/connection-state";
import { ownDeadline } from "@/app/_features/matches/own-deadline";
import { useWatchedMatch } from "@/app/_features/matches/use-watched-match";

/** Says whether the viewer's clock is running in a match whose page they have left. */
export function ClockNews({ matchId, unknown }: { matchId: string; unknown: string }): ReactNode {
  const t = useWords();
  const view = useWatchedMatch(matchId);
  const { isLost } = useConnectionState();
  if (!view?.clock || isLost) return unknown;
  return ownDeadline(view) === null ? t("search.waitingForYourOpponent") : t("search.yourClockIsRunning");
}
