import { type RuleSetName, ruleSetNames, usualRules } from "@/engine/rules/rule-set";

export const themes = ["system", "light", "dark"] as const;

export type Preferences = {
  theme: (typeof themes)[number];
  /** Those ticked in the lobby. Never none. */
  rules: RuleSetName[];
};

/** Kept in a cookie, so that the server renders the right theme and nothing flashes. */
export const preferencesCookie = "flotilla-preferences";

/** Whatever is missing or unreadable gets its default. */
export function parsePreferences(text: string | undefined): Preferences {
  const saved = new URLSearchParams(text);
  const rules = ruleSetNames.filter((name) => saved.get("rules")?.split(",").includes(name));
  return {
    theme: themes.find((theme) => theme === saved.get("theme")) ?? "system",
    rules: rules.length > 0 ? rules : [usualRules],
  };
}

export function makePreferencesText(preferences: Preferences): string {
  return String(new URLSearchParams(Object.entries(preferences).map(([name, value]) => [name, String(value)])));
}

/** What to search for after a match under `played`: all that is ticked, unless the match came about another way. */
export function rulesAfter({ rules }: Preferences, played: RuleSetName): RuleSetName[] {
  return rules.includes(played) ? rules : [played];
}
