export const themes = ["system", "light", "dark"] as const;

export type Preferences = { theme: (typeof themes)[number] };

/** Kept in a cookie, so that the server renders the right theme and nothing flashes. */
export const preferencesCookie = "flotilla-preferences";

/** Whatever is missing or unreadable gets its default. */
export function parsePreferences(text: string | undefined): Preferences {
  const saved = new URLSearchParams(text);
  return { theme: themes.find((theme) => theme === saved.get("theme")) ?? "system" };
}

export function makePreferencesText(preferences: Preferences): string {
  return String(new URLSearchParams(Object.entries(preferences).map(([name, value]) => [name, String(value)])));
}
