import { ruleSets } from "@/engine/rules/rule-set";
import { type BySeat, bySeat, opponentOf, seats } from "@/engine/rules/seat";
import { type Shot, shotsBy } from "@/engine/rules/shot";
import { findDiscrepancy } from "@/engine/rules/verify";
import type { MatchView } from "@/server/site/api-types";

/** What this browser was told while the match was on. Nothing that the server says later can change it. */
export type MatchEvidence = { commitments: BySeat<string | null>; shots: readonly Shot[] };

export const noEvidence: MatchEvidence = { commitments: [null, null], shots: [] };

export function addEvidence(evidence: MatchEvidence, view: MatchView): MatchEvidence {
  return {
    commitments: bySeat((seat) => evidence.commitments[seat] ?? view.players[seat].commitment),
    shots: [...evidence.shots, ...view.shots.slice(evidence.shots.length)],
  };
}

/** Why a finished match cannot have been played fairly, or null. What this browser did not see is taken from its view. */
export function findViolation(evidence: MatchEvidence, view: MatchView): string | null {
  const { commitments, shots } = addEvidence(evidence, view);
  for (const seat of seats) {
    const player = view.players[seat];
    const seen = { commitment: commitments[seat], answers: shotsBy(opponentOf(seat), shots) };
    const discrepancy = findDiscrepancy(ruleSets[view.rules], seen, player);
    if (discrepancy) return `${seat === view.you ? "Your" : `${player.name}’s`} fleet: ${discrepancy}`;
  }
  return null;
}
