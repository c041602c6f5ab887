import { type BySeat, bySeat } from "@/engine/rules/seat";
import type { Shot } from "@/engine/rules/shot";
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
