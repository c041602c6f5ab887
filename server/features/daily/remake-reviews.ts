import { and, asc, isNotNull, lt, sql } from "drizzle-orm";
import { dailyAttempts } from "@/db/schema/daily";
import { reviewVersion } from "@/engine/review/review";
import { isIdle } from "@/server/features/reviews/idle-reviews";
import { pendingJobs } from "@/server/runtime/jobs";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";
import { priorities } from "@/server/runtime/tasks";
import type { Attempt } from "./review-attempt";
import { dailyReviewJob, orderReview } from "./review-attempt";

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
