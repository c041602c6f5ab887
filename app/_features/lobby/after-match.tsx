// The lobby's ways on from a match.

import { Search } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useEffect, useEffectEvent } from "react";
import { useWords } from "#words";
import { isOpenToViewer, useRematchOffer } from "@/app/_features/invitations/rematch";
import type { WayOnProps } from "@/app/_features/play/panels";
import { useSearch } from "@/app/_features/search/search-context";
import { rulesAfter } from "@/app/_shell/preferences";
import { usePreferences } from "@/app/_shell/preferences-context";
import { Button } from "@/components/ui/button";
import type { MatchView } from "@/server/site/api-types";

const freshForMs = 10_000;

export function NewOpponent({ view, action }: WayOnProps): ReactNode {
  const t = useWords();
  const router = useRouter();
  const { join } = useSearch();
  const [preferences] = usePreferences();
  const isOffered = isOpenToViewer(useRematchOffer(view.id));
  if (isOffered || view.you === null || view.players[view.you].kind !== "member") return null;

  async function search(): Promise<void> {
    const status = await join({ rules: rulesAfter(preferences, view.rules), newOpponent: true });
    // If a match was found at once, the search has already led there.
    if (status.state === "searching") router.push("/");
  }
  return (
    <Button icon={Search} onClick={() => action.run(search)}>
      {t("lobby.newOpponent")}
    </Button>
  );
}

/** Whoever was ready, or was left by the other player, still wants a match. */
function wasLetDown({ you, abortedBy, players }: MatchView): boolean {
  if (you === null) return false;
  return abortedBy === null ? players[you].ready : abortedBy !== you;
}

/** Puts such a player back in the queue, and says so. */
export function SearchAgain({ view, action }: WayOnProps): ReactNode {
  const t = useWords();
  const { join, status } = useSearch();
  const [preferences] = usePreferences();
  // Back, or a laptop that wakes, also brings a page that last saw the match live.
  const isFresh = Date.parse(view.now) - Date.parse(view.endedAt ?? view.now) < freshForMs;
  const isWanted = isFresh && wasLetDown(view);

  const search = useEffectEvent(() => action.run(() => join({ rules: rulesAfter(preferences, view.rules) })));
  useEffect(() => {
    if (isWanted) search();
  }, [isWanted]);
  return isWanted && status.state === "searching" && t("lobby.backInQueue");
}
