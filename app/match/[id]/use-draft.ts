import { useEffect, useState } from "react";
import { type Draft, startDraft } from "@/components/placing/draft";
import { secureRandom } from "@/engine/random";
import { makeFleetText, parseFleetText } from "@/engine/rules/fleet";
import { randomFleet } from "@/engine/rules/random-fleet";
import type { RuleSet } from "@/engine/rules/rule-set";

type DraftState = { draft: Draft; setDraft(draft: Draft): void; shuffle(): void };

/** Starts from a random fleet, drawn in the browser, and survives a reload of the tab. */
export function useDraft(matchId: string, rules: RuleSet): DraftState {
  const [draft, setDraft] = useState(() => startDraft(rules, []));
  const key = `flotilla-draft-${matchId}`;

  useEffect(() => {
    const saved = parseFleetText(rules, sessionStorage.getItem(key) ?? "");
    setDraft(startDraft(rules, saved.ok ? saved.value : randomFleet(rules, secureRandom())));
  }, [key, rules]);

  useEffect(() => {
    if (draft.placed.length === rules.ships.length) sessionStorage.setItem(key, makeFleetText(draft.placed));
  }, [key, rules, draft.placed]);

  return { draft, setDraft, shuffle: () => setDraft(startDraft(rules, randomFleet(rules, secureRandom()))) };
}
