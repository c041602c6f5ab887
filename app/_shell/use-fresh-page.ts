import { usePathname, useRouter } from "next/navigation";
import { useEffect, useEffectEvent } from "react";
import { connectionState } from "../_api/connection-state";
import { isSiteUp } from "../_api/health";
import { holds } from "./holds";

/** How old a page may be when its reader comes back to it, and while they look at it. */
const oldestOnReturnMs = 30_000;
const oldestInViewMs = 5 * 60_000;

/** Returns the function that has the server render the page again. What the reader has typed or opened stays. */
export function useRefresh(): () => Promise<void> {
  const router = useRouter();
  // A refresh that fails would put the browser's error page in place of one that is only old.
  // After an upgrade Next would reload the page instead, which is left to `UpdateNotice`.
  return async () => {
    if ((await isSiteUp()) && !connectionState().isOutdated) router.refresh();
  };
}

/** Brings a page up to date after Back and Forward, when it comes back into view, and while it is left open. */
export function useFreshPage(): void {
  const refresh = useEffectEvent(useRefresh());
  const path = usePathname();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a page that has just been gone to is fresh
  useEffect(() => {
    // Uses `Date.now()`, since `performance.now()` stands still while the device sleeps.
    let freshAt = Date.now();
    function refreshIfOlder(ageMs: number): void {
      // A hold resets the page's age, or it would refresh as the hold ends, over what its reader just finished.
      if (holds.refresh + holds.reload > 0) freshAt = Date.now();
      if (document.hidden || Date.now() - freshAt < ageMs) return;
      freshAt = Date.now();
      refresh();
    }
    const timer = setInterval(refreshIfOlder, 10_000, oldestInViewMs);
    const onVisibility = (): void => refreshIfOlder(oldestOnReturnMs);
    document.addEventListener("visibilitychange", onVisibility);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", onVisibility);
    };
  }, [path]);

  // A separate effect: Back changes `path` first, which would remove a listener in the one above before it fired.
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("popstate", () => refresh(), { signal });
    // A page that the browser froze whole may belong to a session that has ended since.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload(), { signal });
    return () => listening.abort();
  }, []);
}
