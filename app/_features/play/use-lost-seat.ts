import { useEffect, useState } from "react";
import { keepInTab, keptInTab } from "@/app/_shell/browser-storage";
import type { MatchView } from "@/server/site/api-types";

/** Whether this tab was playing the match, which is not over, and now only watches it. It outlasts a reload. */
export function useLostSeat({ id, you, endedAt }: MatchView): boolean {
  const [isLost, setIsLost] = useState(false);
  useEffect(() => {
    const key = `flotilla-seated-${id}`;
    if (you !== null) keepInTab(key, "yes");
    setIsLost(you === null && keptInTab(key) !== null);
  }, [id, you]);
  return isLost && endedAt === null;
}
