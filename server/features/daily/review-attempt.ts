import { dailyAttempts } from "@/db/schema/daily";
import { type HuntReview, reviewHunt, reviewVersion } from "@/engine/review/review";
import { reviewInWorkers, reviewLimit } from "@/server/features/reviews/review-in-workers";
import { type Job, pendingJobs, scheduleJob } from "@/server/runtime/jobs";
import { countAgainstLimit } from "@/server/runtime/limits";
import type { Runtime } from "@/server/runtime/runtime";
import { priorities } from "@/server/runtime/tasks";
import { inTransaction } from "@/server/runtime/transaction";
import { attemptOf, shotsOf } from "./attempt";
import { dailyRules, fleetOfDay } from "./days-fleet";
import { dailyRefusals } from "./refusals";

export type Attempt = { userId: string; day: number };

const keyOf = ({ userId, day }: Attempt): string => `${day} ${userId}`;

/** Its priority is that of its tasks. */
export const dailyReviewJob: Job<Attempt> = {
  kind: "daily review",
  timeLimitMs: 10 * 60_000,
  mostTries: 3,
  atOnce: 8,
  async run(runtime, { input: { userId, day }, priority, signal }) {
    const shots = await shotsOf(runtime.db, userId, await fleetOfDay(runtime, day));
    const review = await reviewInWorkers(
      runtime,
      (analyst) => reviewHunt(dailyRules, shots, analyst),
      () => {
        signal.throwIfAborted();
        return priority;
      },
    );
    await runtime.db.update(dailyAttempts).set({ review, reviewVersion }).where(attemptOf(userId, day));
  },
};

export function orderReview(runtime: Runtime, input: Attempt, priority: number): Promise<void> {
  return inTransaction(runtime, (tx) =>
    scheduleJob(runtime, tx, dailyReviewJob, { key: keyOf(input), input, priority }),
  );
}

/** Starts the review of a finished attempt, unless it has one by today's method. Null until it is made, so ask again. */
export async function reviewAttempt(
  runtime: Runtime,
  { userId, day }: Attempt,
  address: string,
): Promise<HuntReview | null> {
  // Before the review is read, or a job that ended between the two reads would be ordered again.
  const isOrdered = (await pendingJobs(runtime.db, dailyReviewJob)).some(({ key }) => key === keyOf({ userId, day }));
  const [attempt] = await runtime.db.select().from(dailyAttempts).where(attemptOf(userId, day));
  if (!attempt?.isDone) throw dailyRefusals.dailyUnfinished();
  if (attempt.review && attempt.reviewVersion >= reviewVersion) return attempt.review;
  if (isOrdered) return null;
  await countAgainstLimit(runtime, reviewLimit, address);
  await orderReview(runtime, { userId, day }, priorities.ownReview);
  return null;
}
