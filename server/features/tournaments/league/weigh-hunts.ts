// Takes from each of a league's hunts what its table shows. A hunt that won by forfeit counts like any other.

import { and, arrayContains, eq, getTableColumns } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { entrants, leagueHunts, pairings } from "@/db/schema/tournaments";
import { hasPar } from "@/engine/ledger/has-par";
import { isWeighed } from "@/engine/review/is-weighed";
import { reviewHunt, reviewVersion } from "@/engine/review/review";
import type { Seat } from "@/engine/rules/seat";
import { seats } from "@/engine/rules/seat";
import { shotsBy, sinksFleet } from "@/engine/rules/shot";
import { aimOfHunt, leastShotsForStrength } from "@/engine/training/phases";
import { readMatches } from "@/server/core/matches/read-matches";
import type { StoredMatch } from "@/server/core/matches/stored-match";
import { reviewInWorkers } from "@/server/features/reviews/review-in-workers";
import { storedReview } from "@/server/features/reviews/stored-reviews";
import type { Job } from "@/server/runtime/jobs";
import { scheduleJob } from "@/server/runtime/jobs";
import type { Runtime } from "@/server/runtime/runtime";
import { priorities } from "@/server/runtime/tasks";
import type { Transaction } from "@/server/runtime/transaction";
import { readPairings } from "../history";

type Weighed = Pick<typeof leagueHunts.$inferInsert, "left" | "strength" | "luck">;

async function weigh(runtime: Runtime, { id, match }: StoredMatch, seat: Seat, signal: AbortSignal): Promise<Weighed> {
  const [{ rules }, shots] = [match.terms, match.hunts?.[seat] ?? []];
  const isWhole = sinksFleet(rules, shots);
  // In a short part of a hunt, most of any figure would be a guess.
  if (!hasPar(rules) || (!isWhole && shots.length < leastShotsForStrength))
    return { left: isWhole ? 0 : null, strength: null, luck: null };

  const stored = await storedReview(runtime.db, id);
  const review =
    stored && isWeighed(stored)
      ? { player: stored.players[seat], shots: shotsBy(seat, stored.shots) }
      : await reviewInWorkers(
          runtime,
          (analyst) => reviewHunt(rules, shots, analyst),
          () => (signal.aborted ? null : priorities.idle),
        );
  if (!review) throw signal.reason;
  const { par, aim, left, luck } = review.player;
  const { whole } = aimOfHunt({ rules, shots }, review.shots, left);
  // The rest of a hunt is taken at its player's pace, and not the solver's, so that its length is its strength less its luck.
  return { left: isWhole ? 0 : left + whole - aim, luck, strength: par + whole };
}

/** Its key is the match's id. */
export const weighHuntsJob: Job<{ tournamentId: string }> = {
  kind: "league-hunts",
  timeLimitMs: 10 * 60_000,
  mostTries: 20,
  atOnce: 1,
  async run(runtime, { key: matchId, input: { tournamentId }, signal }) {
    const [[stored], [pairing]] = await Promise.all([
      readMatches(runtime.db, [matchId]),
      readPairings(runtime.db, tournamentId, arrayContains(pairings.matchIds, [matchId])),
    ]);
    if (!stored || !pairing) return;
    for (const seat of seats) {
      const [entrant, shots] = [seat === 0 ? pairing.first : pairing.second, stored.match.hunts?.[seat].length];
      if (entrant === null || !shots) continue;
      const set = { shots, ...(await weigh(runtime, stored, seat, signal)), version: reviewVersion };
      await runtime.db
        .insert(leagueHunts)
        .values({ tournamentId, matchId, entrant, ...set })
        .onConflictDoUpdate({ target: [leagueHunts.tournamentId, leagueHunts.matchId, leagueHunts.entrant], set });
    }
  },
};

export function orderWeighing(runtime: Runtime, tx: Transaction, tournamentId: string, matchId: string): Promise<void> {
  return scheduleJob(runtime, tx, weighHuntsJob, { key: matchId, input: { tournamentId } });
}

export function leagueHuntsOf(db: Database, userId: string): Promise<(typeof leagueHunts.$inferSelect)[]> {
  return db
    .select(getTableColumns(leagueHunts))
    .from(leagueHunts)
    .innerJoin(
      entrants,
      and(eq(entrants.tournamentId, leagueHunts.tournamentId), eq(entrants.number, leagueHunts.entrant)),
    )
    .where(eq(entrants.userId, userId));
}
