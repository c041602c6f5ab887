"use client";

import type { ReactNode } from "react";
import { type RuleSetName, ruleSetNames, ruleSets } from "@/engine/rules/rule-set";

type RuleTicksProps = { ticked: readonly RuleSetName[]; onChange(ticked: RuleSetName[]): void };

/** The rule sets that a search accepts. The last tick cannot be taken away. */
export function RuleTicks({ ticked, onChange }: RuleTicksProps): ReactNode {
  function toggle(toggled: RuleSetName): void {
    const next = ruleSetNames.filter((name) => ticked.includes(name) !== (name === toggled));
    if (next.length > 0) onChange(next);
  }

  return (
    <fieldset className="min-w-0">
      <legend className="mb-2 text-sm text-muted">
        <span className="font-semibold text-ink">Rules you will play.</span> Tick more, and you wait in all at once.
      </legend>
      <div className="grid gap-2 sm:grid-cols-3">
        {ruleSetNames.map((name) => (
          <label
            key={name}
            className="flex cursor-pointer items-start gap-2.5 rounded-control border border-line px-3 py-2 hover:bg-raised has-checked:border-edge has-checked:bg-raised"
          >
            <input
              type="checkbox"
              className="mt-0.5 size-4 shrink-0 accent-signal"
              checked={ticked.includes(name)}
              onChange={() => toggle(name)}
            />
            <span>
              <span className="block text-sm font-semibold">{ruleSets[name].title}</span>{" "}
              <span className="block text-xs text-muted">{ruleSets[name].summary}</span>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
