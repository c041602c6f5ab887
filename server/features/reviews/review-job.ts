import { and, eq, gte } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { seats } from "@/db/schema/matches";
import { reviews } from "@/db/schema/reviews";
import type { Review } from "@/engine/review/review";
import { reviewVersion } from "@/engine/review/review";
import { seats as bothSeats } from "@/engine/rules/seat";
import { loadMatch } from "@/server/core/matches/load-match";
import { gameOf } from "@/server/features/replays/export-records";
import type { Job } from "@/server/runtime/jobs";
import type { Runtime } from "@/server/runtime/runtime";
import { inTransaction } from "@/server/runtime/transaction";
import { abandonedAfterMs, reviewInWorkers } from "./review-in-workers";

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
    const review = await reviewInWorkers(runtime, gameOf(await loadMatch(runtime, matchId)), async (done) => {
      signal.throwIfAborted();
      if (done > 0 && done % shotsPerReport === 0) current = await report(done);
      const { waiting } = current.input;
      return waiting && runtime.now() - waiting.askedAt >= abandonedAfterMs ? null : current.priority;
    });
    if (review) await storeReview(runtime, matchId, review);
  },
};

/** Null also when it was made by an older method. */
export async function storedReview(db: Database, matchId: string): Promise<Review | null> {
  const [row] = await db
    .select({ review: reviews.review })
    .from(reviews)
    .where(and(eq(reviews.matchId, matchId), gte(reviews.version, reviewVersion)));
  return row?.review ?? null;
}

function storeReview(runtime: Runtime, matchId: string, review: Review): Promise<void> {
  const row = { review, version: review.version };
  return inTransaction(runtime, async (tx) => {
    await tx
      .insert(reviews)
      .values({ matchId, ...row })
      .onConflictDoUpdate({ target: reviews.matchId, set: row });
    for (const seat of bothSeats) {
      const { accuracy, shots } = review.players[seat];
      await tx
        .update(seats)
        .set({ accuracy, reviewedShots: shots })
        .where(and(eq(seats.matchId, matchId), eq(seats.seat, seat)));
    }
  });
}
