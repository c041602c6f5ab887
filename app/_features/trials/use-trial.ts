import { useEffect, useState } from "react";
import { type Findings, findingsOf, huntsInATrial } from "@/engine/review/findings";
import type { Cell } from "@/engine/rules/cell";
import type { Placement } from "@/engine/rules/placement";
import type { RuleSet } from "@/engine/rules/rule-set";

/** `hunts` grows as they are played, and `findings` comes with the last. `retry` is there once it has failed. */
export type Trial = { hunts: readonly Cell[][]; findings: Findings | null; retry: (() => void) | null };

/** For a component that is mounted afresh for each fleet. */
export function useTrial(rules: RuleSet, given: readonly Placement[]): Trial {
  const [fleet] = useState(given);
  const [hunts, setHunts] = useState<Cell[][]>([]);
  const [hasFailed, setHasFailed] = useState(false);
  const isDone = hunts.length === huntsInATrial;

  useEffect(() => {
    if (hasFailed || isDone) return;
    const worker = new Worker(new URL("./trial.worker.ts", import.meta.url), { type: "module" });
    const played: Cell[][] = [];
    worker.onmessage = ({ data }: MessageEvent<Cell[]>) => {
      played.push(data);
      setHunts([...played]);
    };
    worker.onerror = () => setHasFailed(true);
    worker.postMessage({ rules: rules.name, fleet });
    return () => worker.terminate();
  }, [rules, fleet, hasFailed, isDone]);

  return {
    hunts,
    findings: isDone ? findingsOf(rules, fleet, hunts) : null,
    retry: hasFailed ? () => setHasFailed(false) : null,
  };
}
