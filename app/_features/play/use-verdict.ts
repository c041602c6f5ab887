import { useEffect, useState } from "react";
import type { MatchView } from "@/server/site/api-types";
import type { Message } from "@/words/message";
import { findViolation } from "./find-violation";
import { keptEvidence } from "./use-evidence";

export type Verdict = { violation: Message | null; sawCommitments: boolean };

/** Checks the revealed fleets of a finished match against the evidence. Null on the server, which has none. */
export function useVerdict(view: MatchView): Verdict | null {
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  useEffect(() => {
    const evidence = keptEvidence(view.id);
    setVerdict({ violation: findViolation(evidence, view), sawCommitments: evidence.commitments.every(Boolean) });
  }, [view]);
  return verdict;
}
