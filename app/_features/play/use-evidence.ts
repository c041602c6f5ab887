import { useEffect } from "react";
import { keepInTab, keptInTab } from "@/app/_shell/browser-storage";
import type { MatchView } from "@/server/site/api-types";
import { addEvidence, type MatchEvidence, noEvidence } from "./evidence";

const keyOf = (matchId: string): string => `flotilla-witness-${matchId}`;

export function keptEvidence(matchId: string): MatchEvidence {
  return JSON.parse(keptInTab(keyOf(matchId)) ?? "null") ?? noEvidence;
}

/** Collects evidence while the match is on, also across a reload of the tab. */
export function useEvidence(view: MatchView): void {
  useEffect(() => {
    if (view.phase !== "finished") keepInTab(keyOf(view.id), JSON.stringify(addEvidence(keptEvidence(view.id), view)));
  }, [view]);
}
