import { useEffect, useState } from "react";
import { keepInTab, keptInTab } from "@/app/_shell/browser-storage";
import { type Draft, startDraft } from "@/components/placing/draft";
import { parseDraft } from "@/components/placing/parse-draft";
import { secureRandom } from "@/engine/random";
import { makeFleetText } from "@/engine/rules/fleet";
import type { Placement } from "@/engine/rules/placement";
import { randomFleet } from "@/engine/rules/random-fleet";
import type { RuleSet } from "@/engine/rules/rule-set";

export type DraftState = { draft: Draft; isLoaded: boolean; setDraft(draft: Draft): void; shuffle(): void };

function randomDraft(rules: RuleSet): Draft {
  return startDraft(rules, randomFleet(rules, secureRandom()));
}

function keyOf(name: string): string {
  return `flotilla-draft-${name}`;
}

/** For a draft that has been used, and whose name will be used again. */
export function discardDraft(name: string, rules: RuleSet): void {
  keepInTab(keyOf(name), makeFleetText(randomDraft(rules).placed));
}

type DraftOptions = { isFrozen: boolean; first?: readonly Placement[] };

/** Starts from `first`, or else a random fleet, drawn in the browser. Whole or not, it survives a reload of the tab. */
export function useDraft(name: string, rules: RuleSet, { isFrozen, first }: DraftOptions): DraftState {
  const [draft, setDraft] = useState<Draft | null>(null);
  const key = keyOf(name);

  useEffect(() => {
    const kept = keptInTab(key);
    setDraft((kept !== null && parseDraft(rules, kept)) || (first ? startDraft(rules, first) : randomDraft(rules)));
  }, [key, rules, first]);

  const text = draft && makeFleetText(draft.placed);
  useEffect(() => {
    if (text !== null) keepInTab(key, text);
  }, [key, text]);

  function change(next: Draft): void {
    if (!isFrozen) setDraft(next);
  }

  return {
    draft: draft ?? startDraft(rules, []),
    isLoaded: draft !== null,
    setDraft: change,
    shuffle: () => change(randomDraft(rules)),
  };
}
