import { useEffect, useEffectEvent, useRef } from "react";
import type { RuleSetName } from "@/engine/rules/rule-set";
import type { LobbyStatus } from "@/server/site/api-types";
import { api, untilAnswered } from "../_api/client";

/** A phone in a pocket cannot call its owner to a match, so its search stops while the page is hidden. */
export function useSearchPause(status: LobbyStatus): void {
  const paused = useRef<RuleSetName[] | null>(null);

  const onVisibility = useEffectEvent(async () => {
    const rules = paused.current;
    if (document.hidden && status.state === "searching" && matchMedia("(pointer: coarse)").matches) {
      paused.current = status.rules;
      await api().lobby.leave.mutate();
    } else if (!document.hidden && rules) {
      paused.current = null;
      await api().lobby.join.mutate({ rules }, untilAnswered());
    }
  });

  useEffect(() => {
    // After a failure the lobby shows where the player stands, and a search that was not left lapses by itself.
    const listener = (): unknown => onVisibility().catch(() => {});
    document.addEventListener("visibilitychange", listener);
    return () => document.removeEventListener("visibilitychange", listener);
  }, []);
}
