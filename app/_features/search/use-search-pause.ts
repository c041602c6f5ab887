import { useEffect, useEffectEvent, useRef } from "react";
import type { RankedRules } from "@/engine/ladder";
import type { LobbyStatus } from "@/server/site/api-types";

type Controls = { leave(): Promise<void>; resume(request: { rules: RankedRules[] }): void };

/** A phone in a pocket cannot call its owner to a match, so its search stops while the page is hidden. */
export function useSearchPause(status: LobbyStatus, { leave, resume }: Controls): void {
  const paused = useRef<RankedRules[] | null>(null);

  const onVisibility = useEffectEvent(() => {
    const rules = paused.current;
    if (document.hidden && status.state === "searching" && matchMedia("(pointer: coarse)").matches) {
      paused.current = status.rules;
      // This fails only without a connection, and the search then lapses by itself.
      leave().catch(() => {});
    } else if (!document.hidden && rules) {
      paused.current = null;
      if (status.state !== "playing") resume({ rules });
    }
  });

  useEffect(() => {
    document.addEventListener("visibilitychange", onVisibility);
    return () => document.removeEventListener("visibilitychange", onVisibility);
  }, []);
}
