import { useEffect, useState } from "react";
import { keepInTab, keptInTab } from "@/app/_shell/tab-storage";
import type { MatchView } from "@/server/site/api-types";
import { addEvidence, findViolation, type MatchEvidence, noEvidence } from "./evidence";

export type Verdict = { violation: string | null; sawCommitments: boolean };

/** Collects evidence while the match is on, also across a reload of the tab, and checks the revealed fleets against it. */
export function useVerdict(view: MatchView): Verdict | null {
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  useEffect(() => {
    const key = `flotilla-witness-${view.id}`;
    const evidence: MatchEvidence = JSON.parse(keptInTab(key) ?? "null") ?? noEvidence;
    if (view.phase !== "finished") return keepInTab(key, JSON.stringify(addEvidence(evidence, view)));
    setVerdict({ violation: findViolation(evidence, view), sawCommitments: evidence.commitments.every(Boolean) });
  }, [view]);
  return verdict;
}
