import { useSyncExternalStore } from "react";

function watchVisibility(onChange: () => void): () => void {
  document.addEventListener("visibilitychange", onChange);
  return () => document.removeEventListener("visibilitychange", onChange);
}

/** False in a background tab, and while the screen is off. */
export function useIsInView(): boolean {
  return useSyncExternalStore(
    watchVisibility,
    () => !document.hidden,
    () => true,
  );
}
