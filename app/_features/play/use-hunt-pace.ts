import { useEffect, useState } from "react";
import { asLiveView, incomingCount } from "./hunt-view";
import type { MatchState } from "./use-match";

const answerAfterMs = 550;
/** The shorter wait between the opponent's shots, used while more than two of them are waiting to be shown. */
const catchUpMs = 200;

/** Shows the opponent's shots in an anytime match one by one, as if live. Any other match is returned unchanged. */
export function useHuntPace(live: MatchState): MatchState {
  const landed = live.view.hunt ? incomingCount(live.view) : 0;
  const [fallen, setFallen] = useState(landed);
  const waitMs = fallen >= landed ? null : landed - fallen > 2 ? catchUpMs : answerAfterMs;

  useEffect(() => {
    if (waitMs === null) return;
    const timer = setTimeout(setFallen, waitMs, fallen + 1);
    return () => clearTimeout(timer);
  }, [fallen, waitMs]);

  return live.view.hunt ? { ...live, view: asLiveView(live.view, fallen) } : live;
}
