import { qualityOf } from "../review/grade";
import type { ReviewedShot } from "../review/review";
import { openHits, type Position, shipsAfloat } from "../rules/position";

export const huntPhases = ["searching", "finishing", "last"] as const;
export type HuntPhase = (typeof huntPhases)[number];

/** For each phase, the number of shots fired in it, and the sum of their qualities. */
export type PhaseTotals = Record<HuntPhase, { shots: number; quality: number }>;

export function huntPhaseOf(position: Position): HuntPhase {
  if (openHits(position).length > 0) return "finishing";
  return shipsAfloat(position).length === 1 ? "last" : "searching";
}

/** `judged` are the shots of `hunt`, in the same order. */
export function totalByPhase(hunt: Position, judged: readonly ReviewedShot[]): PhaseTotals {
  const totals = {
    searching: { shots: 0, quality: 0 },
    finishing: { shots: 0, quality: 0 },
    last: { shots: 0, quality: 0 },
  };
  for (const [index, shot] of judged.entries()) {
    const total = totals[huntPhaseOf({ ...hunt, shots: hunt.shots.slice(0, index) })];
    total.shots += 1;
    total.quality += qualityOf(shot);
  }
  return totals;
}
