"use client";

import { createContext, type ReactNode, use, useRef, useState } from "react";
import { makePreferencesText, type Preferences, parsePreferences, preferencesCookie } from "./preferences";

type Store = [Preferences, (changes: Partial<Preferences>) => void];

const Context = createContext<Store>([parsePreferences(undefined), () => {}]);
const keptSeconds = 400 * 24 * 60 * 60;

export function usePreferences(): Store {
  return use(Context);
}

export function PreferencesProvider({ initial, children }: { initial: Preferences; children: ReactNode }): ReactNode {
  const [preferences, setPreferences] = useState(initial);
  // Two changes can come before the next render, and the second must not undo the first.
  const latest = useRef(initial);

  function change(changes: Partial<Preferences>): void {
    const next = { ...latest.current, ...changes };
    latest.current = next;
    setPreferences(next);
    document.documentElement.dataset.theme = next.theme;
    const value = encodeURIComponent(makePreferencesText(next));
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain HTTP, as on a club's network
    document.cookie = `${preferencesCookie}=${value}; path=/; max-age=${keptSeconds}; samesite=lax`;
  }

  return <Context value={[preferences, change]}>{children}</Context>;
}
