import { ruleSets } from "@/engine/rules/rule-set";
import { type BySeat, bySeat, opponentOf, seats } from "@/engine/rules/seat";
import { type Shot, shotsBy } from "@/engine/rules/shot";
import { findDiscrepancy } from "@/engine/rules/verify";
import type { MatchView } from "@/server/api/types";

/** What this browser was told while the match was on. Nothing that the server says later can change it. */
export type Witness = { commitments: BySeat<string | null>; shots: readonly Shot[] };

export const noWitness: Witness = { commitments: [null, null], shots: [] };

export function withSighting(witness: Witness, view: MatchView): Witness {
  return {
    commitments: bySeat((seat) => witness.commitments[seat] ?? view.players[seat].commitment),
    shots: [...witness.shots, ...view.shots.slice(witness.shots.length)],
  };
}

/** Why a finished match cannot have been played fairly, or null. What was not witnessed is taken from its view. */
export function findFoul(witness: Witness, view: MatchView): string | null {
  const { commitments, shots } = withSighting(witness, view);
  for (const seat of seats) {
    const player = view.players[seat];
    const evidence = { commitment: commitments[seat], answers: shotsBy(opponentOf(seat), shots) };
    const discrepancy = findDiscrepancy(ruleSets[view.rules], evidence, player);
    if (discrepancy) return `${seat === view.you ? "Your" : `${player.name}’s`} fleet: ${discrepancy}`;
  }
  return null;
}
