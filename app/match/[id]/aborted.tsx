"use client";

import { type ReactNode, useEffect, useEffectEvent } from "react";
import { useAction } from "@/app/_api/use-action";
import { PlayAgain, requestLike } from "@/app/_computer/play-again";
import { useSearch } from "@/app/_search/search-context";
import { rulesAfter } from "@/app/_shell/preferences";
import { usePreferences } from "@/app/_shell/preferences-context";
import { BackToTournament } from "@/app/_tournament/back-to-tournament";
import { ButtonLink } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";
import { Fault } from "@/components/ui/field";
import type { MatchView } from "@/server/site/api-types";
import { abortCauseOf } from "./words";

const freshForMs = 10_000;

/** Whoever was ready, or was left by the other player, still wants a match. */
function wasLetDown({ you, abortedBy, players }: MatchView): boolean {
  if (you === null) return false;
  return abortedBy === null ? players[you].ready : abortedBy !== you;
}

export function Aborted({ view, justNow }: { view: MatchView; justNow: boolean }): ReactNode {
  const { join, status } = useSearch();
  const [preferences] = usePreferences();
  const action = useAction();
  const { fault, run } = action;
  const again = requestLike(view);
  // Back, or a laptop that wakes, also brings a page that last saw the match live.
  const isFresh = Date.parse(view.now) - Date.parse(view.endedAt ?? view.now) < freshForMs;
  const searchesAgain = justNow && isFresh && view.origin === "lobby" && wasLetDown(view);

  const search = useEffectEvent(() => run(() => join({ rules: rulesAfter(preferences, view.rules) })));
  useEffect(() => {
    if (searchesAgain) search();
  }, [searchesAgain]);

  const next = searchesAgain && status.state === "searching" ? " You are back in the queue." : "";
  return (
    <DeadEnd title="Match called off" text={`${abortCauseOf(view)} No rating has changed.${next}`}>
      {again && <PlayAgain request={again} action={action} />}
      {view.origin === "tournament" ? (
        <BackToTournament view={view} />
      ) : (
        <ButtonLink tone={again ? "plain" : "main"} href="/">
          Go to the lobby
        </ButtonLink>
      )}
      <Fault>{fault}</Fault>
    </DeadEnd>
  );
}
