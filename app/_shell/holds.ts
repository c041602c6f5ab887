// A page is brought up to date by a refresh, which keeps its state, or after an upgrade by a reload, which does not.

import { useEffect } from "react";

/** How many mounted components are holding off a refresh, and how many a reload. */
export const holds = { refresh: 0, reload: 0 };

export function useHold(kind: keyof typeof holds, isHeld: boolean): void {
  useEffect(() => {
    if (!isHeld) return;
    holds[kind] += 1;
    return () => {
      holds[kind] -= 1;
    };
  }, [kind, isHeld]);
}
