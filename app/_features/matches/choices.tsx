import type { ReactNode } from "react";
import { Choice, Either } from "@/components/ui/choice";
import type { ClockName } from "@/engine/rules/clock";
import { type RuleSetName, ruleSetNames, ruleSets } from "@/engine/rules/rule-set";

type Props<Value> = { value: Value; onChange(value: Value): void };

const rules = ruleSetNames.map((name) => ({ value: name, label: ruleSets[name].title }));

export const clockOptions = [
  { value: "fast", label: "Fast" },
  { value: "standard", label: "Standard" },
  { value: "relaxed", label: "Relaxed" },
] as const;

export function RulesChoice(props: Props<RuleSetName>): ReactNode {
  return <Choice legend="Rules" options={rules} {...props} />;
}

export function ClockChoice(props: Props<ClockName>): ReactNode {
  return <Choice legend="Clock" options={clockOptions} {...props} />;
}

export function RankedChoice(props: Props<boolean>): ReactNode {
  return <Either legend="Match" no="Unranked" yes="Ranked" {...props} />;
}
