import { and, asc, isNotNull, lt, sql } from "drizzle-orm";
import { dailyAttempts } from "@/db/schema/daily";
import type { Appraisal } from "@/engine/review/grade";
import { type HuntReview, reviewHunt, reviewVersion } from "@/engine/review/review";
import { sinksFleet } from "@/engine/rules/shot";
import { isIdle } from "@/server/features/reviews/idle-reviews";
import { reviewInWorkers, reviewLimit } from "@/server/features/reviews/review-in-workers";
import { appraiseAfter, type Branch } from "@/server/features/reviews/what-if";
import { refusal } from "@/server/refusals/refusal";
import { type Job, pendingJobs, scheduleJob } from "@/server/runtime/jobs";
import { countAgainstLimit } from "@/server/runtime/limits";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";
import { priorities } from "@/server/runtime/tasks";
import { inTransaction } from "@/server/runtime/transaction";
import { attemptOf, shotsOf } from "./attempt";
import { dailyRules, fleetOfDay } from "./days-fleet";

type Attempt = { userId: string; day: number };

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

function orderReview(runtime: Runtime, input: Attempt, priority: number): Promise<void> {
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
  if (!attempt?.isDone) throw refusal("dailyUnfinished");
  if (attempt.review && attempt.reviewVersion >= reviewVersion) return attempt.review;
  if (isOrdered) return null;
  await countAgainstLimit(runtime, reviewLimit, address);
  await orderReview(runtime, { userId, day }, priorities.ownReview);
  return null;
}

/** Only an upgrade leaves reviews by an older method, so each process goes through the attempts once. */
const remakingOf = perRuntime((): { after: Attempt | null; isDone: boolean } => ({ after: null, isDone: false }));

export async function remakeWhenIdle(runtime: Runtime): Promise<void> {
  const remaking = remakingOf(runtime);
  if (remaking.isDone || !(await isIdle(runtime)) || (await pendingJobs(runtime.db, dailyReviewJob)).length > 0) return;
  const { userId, day } = dailyAttempts;
  const { after } = remaking;
  const [next] = await runtime.db
    .select({ userId, day })
    .from(dailyAttempts)
    .where(
      and(
        isNotNull(dailyAttempts.review),
        lt(dailyAttempts.reviewVersion, reviewVersion),
        after ? sql`(${userId}, ${day}) > (${after.userId}::uuid, ${after.day}::int)` : undefined,
      ),
    )
    .orderBy(asc(userId), asc(day))
    .limit(1);
  if (next) await orderReview(runtime, next, priorities.idle);
  Object.assign(remaking, { after: next ?? null, isDone: !next });
}

/** Refused until the attempt is finished, as its review is. */
export async function whatIfInAttempt(
  runtime: Runtime,
  { userId, day, index, cells }: Attempt & Branch,
  address: string,
): Promise<Appraisal> {
  const daysFleet = await fleetOfDay(runtime, day);
  const shots = await shotsOf(runtime.db, userId, daysFleet);
  if (!sinksFleet(dailyRules, shots)) throw refusal("dailyUnfinished");
  if (index >= shots.length) throw refusal("noSuchShot");
  return appraiseAfter(runtime, { rules: dailyRules, shots: shots.slice(0, index) }, daysFleet.fleet, cells, address);
}
