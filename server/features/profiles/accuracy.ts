import { instantText } from "@/db/schema/columns";
import { leastShotsToCompare } from "@/engine/review/story";
import { sum } from "@/engine/statistics";
import { type HuntPhase, huntPhases } from "@/engine/training/phases";
import type { Viewer } from "@/server/core/users/session";
import { storedSummaries } from "@/server/features/reviews/stored-reviews";
import type { Runtime } from "@/server/runtime/runtime";
import { mostMatches, reviewedSeats } from "./reviewed-seats";

export type Accuracy = {
  /** In the latest reviewed matches, oldest first. */
  history: { accuracy: number; at: string }[];
  /** Over the last `phaseMatches` of them. A phase in which no shot was fired is left out. */
  phases: { phase: HuntPhase; accuracy: number; shots: number }[];
  phaseMatches: number;
};

export async function getAccuracy({ db }: Runtime, viewer: Viewer | null, username: string): Promise<Accuracy> {
  const latest = await reviewedSeats(db, viewer, username, leastShotsToCompare);
  const recent = latest.slice(0, mostMatches.mean);
  const summaries = await storedSummaries(
    db,
    recent.map(({ matchId }) => matchId),
  );
  const own = recent.flatMap(({ matchId, seat }) => summaries.get(matchId)?.totals[seat] ?? []);
  return {
    history: latest.map(({ accuracy, at }) => ({ accuracy, at: instantText(at) })).reverse(),
    phases: huntPhases.flatMap((phase) => {
      const sumOf = (field: "shots" | "quality"): number => sum(own.map((totals) => totals[phase][field]));
      const shots = sumOf("shots");
      return shots > 0 ? { phase, accuracy: (100 * sumOf("quality")) / shots, shots } : [];
    }),
    phaseMatches: own.length,
  };
}
