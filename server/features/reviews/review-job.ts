import { reviewGame } from "@/engine/review/review";
import { loadMatch } from "@/server/core/matches/load-match";
import { gameOf } from "@/server/features/replays/export-records";
import { pastOf } from "@/server/features/scouting/past-of-match";
import type { Job } from "@/server/runtime/jobs";
import { abandonedAfterMs, reviewInWorkers } from "./review-in-workers";
import { storedReview, storeReview } from "./stored-reviews";

/** `asker` is a keyed hash, and `askedAt` when they last asked. Null for a review that nobody is waiting for. */
export type ReviewOrder = { waiting: { asker: string; askedAt: number } | null };

const shotsPerReport = 5;

/** Its key is the match's id, and its priority is that of its tasks. */
export const reviewJob: Job<ReviewOrder> = {
  kind: "review",
  timeLimitMs: 10 * 60_000,
  mostTries: 3,
  // They only queue for the workers, which choose by priority. So there must be room for the one that should go first.
  atOnce: 32,
  async run(runtime, { key: matchId, signal, report, ...order }) {
    if (await storedReview(runtime.db, matchId)) return;
    let current: { input: ReviewOrder; priority: number } = order;
    const stored = await loadMatch(runtime, matchId);
    const game = gameOf(stored);
    const pasts = await Promise.all([pastOf(runtime.db, stored, 0), pastOf(runtime.db, stored, 1)]);
    const review = await reviewInWorkers(
      runtime,
      (analyst) => reviewGame(game, analyst, pasts),
      async (done) => {
        signal.throwIfAborted();
        if (done > 0 && done % shotsPerReport === 0) current = await report(done);
        const { waiting } = current.input;
        return waiting && runtime.now() - waiting.askedAt >= abandonedAfterMs ? null : current.priority;
      },
    );
    if (review) await storeReview(runtime, matchId, game, review);
  },
};
