import { aimToCome } from "../ledger/form";
import type { Choice } from "../ledger/hunt";
import { modelFor } from "../ledger/model";
import type { Graded } from "../review/grade";
import { qualityOf } from "../review/grade";
import { hitsLeft, openHits, type Position, shipsAfloat } from "../rules/position";
import { sum } from "../statistics";

export const huntPhases = ["searching", "finishing", "last"] as const;
export type HuntPhase = (typeof huntPhases)[number];

/** For each phase, the number of shots fired in it, and the sum of their qualities. */
export type PhaseTotals = Record<HuntPhase, { shots: number; quality: number }>;

/** The aim lost in each phase. `whole` adds what the rest of a hunt that was cut short would have lost. */
export type HuntAim = Record<HuntPhase | "whole", number>;

export function huntPhaseOf(position: Position): HuntPhase {
  if (openHits(position).length > 0) return "finishing";
  return shipsAfloat(position).length === 1 ? "last" : "searching";
}

/** `judged` are the shots of `hunt`, in the same order. */
function byPhase<Shot, Total>(
  hunt: Position,
  judged: readonly Shot[],
  totalOf: (shots: Shot[]) => Total,
): Record<HuntPhase, Total> {
  const phases = judged.map((_, index) => huntPhaseOf({ ...hunt, shots: hunt.shots.slice(0, index) }));
  const totalIn = (phase: HuntPhase): Total => totalOf(judged.filter((_, index) => phases[index] === phase));
  return { searching: totalIn("searching"), finishing: totalIn("finishing"), last: totalIn("last") };
}

export function totalByPhase(hunt: Position, judged: readonly Graded[]): PhaseTotals {
  return byPhase(hunt, judged, (shots) => ({ shots: shots.length, quality: sum(shots.map(qualityOf)) }));
}

/** `left` is the ledger's. */
export function aimOfHunt(hunt: Position, judged: readonly Choice[], left: number): HuntAim {
  const aimOf = (shots: readonly Choice[]): number => sum(shots.map(({ aimCost }) => aimCost));
  const hits = hitsLeft(hunt);
  const toCome = aimToCome(modelFor(hunt.rules), judged, {
    hits,
    openHits: openHits(hunt).length,
    misses: Math.max(0, left - hits),
  });
  return { ...byPhase(hunt, judged, aimOf), whole: aimOf(judged) + toCome };
}

/** In a shorter hunt, most of `whole` is a guess. A whole hunt has at least 17. */
export const leastShotsForStrength = 17;
