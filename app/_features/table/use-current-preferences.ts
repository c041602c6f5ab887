import { useEffect, useEffectEvent } from "react";
import { parsePreferences, preferencesCookie } from "@/app/_shell/preferences";
import { usePreferences } from "@/app/_shell/preferences-context";

/** The copy that is kept for use offline was made with the preferences of that day, so they are read again. */
export function useCurrentPreferences(): ReturnType<typeof usePreferences> {
  const [preferences, prefer] = usePreferences();
  const catchUp = useEffectEvent(() => {
    const saved = new URLSearchParams(document.cookie.replaceAll("; ", "&")).get(preferencesCookie);
    if (saved) prefer(parsePreferences(saved));
  });
  useEffect(() => catchUp(), []);
  return [preferences, prefer];
}
