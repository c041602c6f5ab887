import { useEffect } from "react";

/** Keeps the screen on. A browser lets go whenever the page is hidden, and has no such lock on plain HTTP. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !("wakeLock" in navigator)) return;
    let held: Promise<WakeLockSentinel | null> | undefined;
    function take(): void {
      // A device that is saving power may refuse.
      if (!document.hidden) held = navigator.wakeLock.request("screen").catch(() => null);
    }
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      void held?.then((lock) => lock?.release());
    };
  }, [isWanted]);
}
