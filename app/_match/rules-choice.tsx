import type { ReactNode } from "react";
import { Choice } from "@/components/ui/choice";
import { type RuleSetName, ruleSetNames, ruleSets } from "@/engine/rules/rule-set";

const options = ruleSetNames.map((name) => ({ value: name, label: ruleSets[name].title }));

export function RulesChoice(props: { value: RuleSetName; onChange(value: RuleSetName): void }): ReactNode {
  return <Choice legend="Rules" options={options} {...props} />;
}
