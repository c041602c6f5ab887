"use client";

import { type ReactNode, useEffect, useState } from "react";
import type { MatchMessage, MatchView } from "@/server/site/api-types";
import { api } from "../_api/client";
import { useConnectionState } from "../_api/connection-state";
import { ownDeadline } from "../_match/own-deadline";

/** Says whether the viewer's clock is running in a match whose page they have left. */
export function ClockNews({ matchId, unknown }: { matchId: string; unknown: string }): ReactNode {
  const [view, setView] = useState<MatchView | null>(null);
  const { isLost } = useConnectionState();
  useEffect(() => {
    function onData(message: MatchMessage): void {
      if (message.type === "view") setView(message.view);
      if (message.type === "shot") setView((last) => last && { ...last, turn: message.turn, clock: message.clock });
    }
    return api().match.watch.subscribe({ id: matchId }, { onData }).unsubscribe;
  }, [matchId]);

  if (view?.id !== matchId || !view.clock || isLost) return unknown;
  return ownDeadline(view) === null ? "Waiting for your opponent." : "Your clock is running.";
}
