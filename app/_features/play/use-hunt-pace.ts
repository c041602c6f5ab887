import { useEffect, useState } from "react";
import { asHunted, incomingCount } from "./hunt-view";
import type { MatchState } from "./use-match";

const answerAfterMs = 550;
/** For a player who fires faster than that, or an opponent on a streak. */
const catchUpMs = 200;

/** In an anytime match, has the opponent's shots fall one by one, as a live opponent's would. Any other match passes through. */
export function useHuntPace(live: MatchState): MatchState {
  const landed = live.view.hunt ? incomingCount(live.view) : 0;
  const [fallen, setFallen] = useState(landed);
  const waitMs = fallen >= landed ? null : landed - fallen > 2 ? catchUpMs : answerAfterMs;

  useEffect(() => {
    if (waitMs === null) return;
    const timer = setTimeout(setFallen, waitMs, fallen + 1);
    return () => clearTimeout(timer);
  }, [fallen, waitMs]);

  return live.view.hunt ? { ...live, view: asHunted(live.view, fallen) } : live;
}
