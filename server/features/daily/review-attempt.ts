import { dailyAttempts } from "@/db/schema/daily";
import { type PlayerReview, type ReviewedShot, reviewPlayer } from "@/engine/review/review";
import { reviewLimit } from "@/server/features/reviews/review-in-workers";
import { judgeShotTask } from "@/server/features/reviews/tasks";
import { refusal } from "@/server/refusals/refusal";
import { type Job, pendingJobs, scheduleJob } from "@/server/runtime/jobs";
import { countAgainstLimit } from "@/server/runtime/limits";
import type { Runtime } from "@/server/runtime/runtime";
import { priorities } from "@/server/runtime/tasks";
import { inTransaction } from "@/server/runtime/transaction";
import { attemptOf, shotsOf } from "./attempt";
import { dailyRules, fleetOfDay } from "./days-fleet";

export type HuntReview = { player: PlayerReview; shots: ReviewedShot[] };

type Attempt = { userId: string; day: number };

export const dailyReviewJob: Job<Attempt> = {
  kind: "daily review",
  timeLimitMs: 10 * 60_000,
  mostTries: 3,
  atOnce: 8,
  async run(runtime, { input: { userId, day }, signal }) {
    const shots = await shotsOf(runtime.db, userId, await fleetOfDay(runtime, day));
    const review: ReviewedShot[] = [];
    const giveBack = runtime.workers.keep(priorities.ownReview);
    try {
      for (const [index, { seat, cell, result }] of shots.entries()) {
        signal.throwIfAborted();
        const input = { position: { rules: dailyRules, shots: shots.slice(0, index) }, cell, isHurried: false };
        const { cost: _, ...judgement } = await runtime.workers.run(judgeShotTask, input, {
          priority: priorities.ownReview,
        });
        review.push({ seat, result, ...judgement });
      }
    } finally {
      giveBack();
    }
    await runtime.db.update(dailyAttempts).set({ review }).where(attemptOf(userId, day));
  },
};

/** Starts the review of a finished attempt if nobody has. Null until it is made, so ask again. */
export async function reviewAttempt(
  runtime: Runtime,
  { userId, day }: Attempt,
  address: string,
): Promise<HuntReview | null> {
  const key = `${day} ${userId}`;
  // Before the review is read, or a job that ended between the two reads would be ordered again.
  const isOrdered = (await pendingJobs(runtime.db, dailyReviewJob)).some((job) => job.key === key);
  const [attempt] = await runtime.db.select().from(dailyAttempts).where(attemptOf(userId, day));
  if (!attempt?.isDone) throw refusal("dailyUnfinished");
  if (attempt.review) return { player: reviewPlayer(attempt.review, 0), shots: attempt.review };
  if (isOrdered) return null;
  await countAgainstLimit(runtime, reviewLimit, address);
  await inTransaction(runtime, (tx) => scheduleJob(runtime, tx, dailyReviewJob, { key, input: { userId, day } }));
  return null;
}
