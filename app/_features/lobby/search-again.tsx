import type { ReactNode } from "react";
import { useEffect, useEffectEvent } from "react";
import { useWords } from "#words";
import type { NextStepProps } from "@/app/_features/play/panels";
import { useSearch } from "@/app/_features/search/search-context";
import { rulesAfter } from "@/app/_shell/preferences";
import { usePreferences } from "@/app/_shell/preferences-context";
import type { MatchView } from "@/server/site/api-types";

const freshForMs = 10_000;

/** Whether a match was called off through no fault of the viewer's: they were ready, or the other player left. */
function wasCalledOffByOthers({ you, abortedBy, players }: MatchView): boolean {
  if (you === null) return false;
  return abortedBy === null ? players[you].ready : abortedBy !== you;
}

/** Puts such a player back in the queue, and says so. */
export function SearchAgain({ view, action }: NextStepProps): ReactNode {
  const t = useWords();
  const { join, status } = useSearch();
  const [preferences] = usePreferences();
  // Back, or a laptop that wakes, also brings a page that last saw the match live.
  const isFresh = Date.parse(view.now) - Date.parse(view.endedAt ?? view.now) < freshForMs;
  const isWanted = isFresh && wasCalledOffByOthers(view);

  const search = useEffectEvent(() => action.run(() => join({ rules: rulesAfter(preferences, view.rules) })));
  useEffect(() => {
    if (isWanted) search();
  }, [isWanted]);
  return isWanted && status.state === "searching" && t("lobby.backInQueue");
}
