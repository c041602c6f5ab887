import { useEffect, useState } from "react";
import type { MatchView } from "@/server/api/types";
import { findFoul, noWitness, type Witness, withSighting } from "./witness";

export type Verdict = { foul: string | null; wasWitnessed: boolean };

/** Takes notes while the match is on, also across a reload of the tab, and judges it by them once it has finished. */
export function useVerdict(view: MatchView): Verdict | null {
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  useEffect(() => {
    const key = `flotilla-witness-${view.id}`;
    const witness: Witness = JSON.parse(sessionStorage.getItem(key) ?? "null") ?? noWitness;
    if (view.phase !== "finished") return sessionStorage.setItem(key, JSON.stringify(withSighting(witness, view)));
    setVerdict({ foul: findFoul(witness, view), wasWitnessed: witness.commitments.every(Boolean) });
  }, [view]);
  return verdict;
}
