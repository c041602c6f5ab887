import { useLayoutEffect, useState } from "react";
import { keepOnDevice, keptOnDevice } from "@/app/_shell/browser-storage";
import { parseRules } from "@/engine/rules/parse-rules";
import type { RuleSetName } from "@/engine/rules/rule-set";

const key = "flotilla-rules";

/** The rules of a game that is being set up. They start as the last that were chosen on this device. */
export function useChosenRules(otherwise: RuleSetName): [RuleSetName, (rules: RuleSetName) => void] {
  const [rules, setRules] = useState(otherwise);
  useLayoutEffect(() => {
    const kept = parseRules(keptOnDevice(key) ?? "");
    if (kept.ok) setRules(kept.value.name);
  }, []);

  function choose(next: RuleSetName): void {
    setRules(next);
    if (parseRules(next).ok) keepOnDevice(key, next);
  }
  return [rules, choose];
}
