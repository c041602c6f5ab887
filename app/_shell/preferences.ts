import type { RankedRules } from "@/engine/ladder";
import { isRanked, rankedRules } from "@/engine/ladder";
import { type RuleSetName, usualRules } from "@/engine/rules/rule-set";

const themes = ["system", "light", "dark"] as const;

export const hintNames = ["fire", "clock"] as const;
export type HintName = (typeof hintNames)[number];

export type Preferences = {
  sound: boolean;
  /** Whether an opponent's phrases are shown. */
  chat: boolean;
  /** On a touch screen, the first tap aims and the second fires. */
  tapToAim: boolean;
  hintsSeen: HintName[];
  theme: (typeof themes)[number];
  /** Those ticked in the lobby. Never none. */
  rules: RankedRules[];
};

/** Kept in a cookie, so that the server renders the right theme and nothing flashes. */
export const preferencesCookie = "flotilla-preferences";

/** Whatever is missing or unreadable gets its default. */
export function parsePreferences(text: string | undefined): Preferences {
  const saved = new URLSearchParams(text);
  const listed = <Name extends string>(key: string, names: readonly Name[]): Name[] =>
    names.filter((name) => saved.get(key)?.split(",").includes(name));
  const rules = listed("rules", rankedRules);
  return {
    sound: saved.get("sound") !== "false",
    chat: saved.get("chat") !== "false",
    tapToAim: saved.get("tapToAim") !== "false",
    hintsSeen: listed("hintsSeen", hintNames),
    theme: themes.find((theme) => theme === saved.get("theme")) ?? "system",
    rules: rules.length > 0 ? rules : [usualRules],
  };
}

export function makePreferencesText(preferences: Preferences): string {
  return String(new URLSearchParams(Object.entries(preferences).map(([name, value]) => [name, String(value)])));
}

/** The rule sets to search for after a match: the ticked ones if they include `played`, or else `played` alone. */
export function rulesAfter({ rules }: Preferences, played: RuleSetName): RankedRules[] {
  return !isRanked(played) || rules.includes(played) ? rules : [played];
}
