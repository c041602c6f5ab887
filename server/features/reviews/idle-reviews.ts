import { and, desc, eq, gt, isNotNull, isNull, notInArray } from "drizzle-orm";
import { seats } from "@/db/schema/matches";
import { users } from "@/db/schema/users";
import { pendingJobs, scheduleJob } from "@/server/runtime/jobs";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";
import { priorities } from "@/server/runtime/tasks";
import { inTransaction } from "@/server/runtime/transaction";
import { reviewJob } from "./review-job";

/** A review that fails for good is passed over for this many others, so that it cannot hold them up. */
const rememberedOrders = 50;
/** Guests' matches stay unreviewed, so a look through the whole history is slow. It finds those that a sign-up brought. */
const wholeLookEveryMs = 10 * 60_000;
/** A match is committed a moment after the time at which it ended. */
const commitMarginMs = 60_000;

const progressOf = perRuntime(() => ({ ordered: [] as string[], caughtUpAt: 0 }));

/** Orders a review that nobody is waiting for. */
export function orderIdleReview(runtime: Runtime, matchId: string, dueAt?: number): Promise<void> {
  const order = { key: matchId, input: { waiting: null }, priority: priorities.idle, dueAt };
  return inTransaction(runtime, (tx) => scheduleJob(runtime, tx, reviewJob, order));
}

/** While no review is in progress, starts that of the newest match of a member which has none. */
export async function reviewWhenIdle(runtime: Runtime): Promise<void> {
  const { config, db } = runtime;
  if (!config.reviewsWhenIdle || (await pendingJobs(db, reviewJob)).length > 0) return;

  const progress = progressOf(runtime);
  const now = runtime.now();
  const isWholeLook = now - progress.caughtUpAt >= wholeLookEveryMs;
  const [next] = await db
    .select({ matchId: seats.matchId })
    .from(seats)
    .innerJoin(users, and(eq(users.id, seats.userId), eq(users.kind, "member")))
    .where(
      and(
        isNotNull(seats.finishedAt),
        isNotNull(seats.userId),
        isNull(seats.reviewedShots),
        isWholeLook ? undefined : gt(seats.finishedAt, progress.caughtUpAt - commitMarginMs),
        notInArray(seats.matchId, progress.ordered),
      ),
    )
    .orderBy(desc(seats.finishedAt))
    .limit(1);

  if (next) {
    progress.ordered = [...progress.ordered, next.matchId].slice(-rememberedOrders);
    await orderIdleReview(runtime, next.matchId);
  } else if (isWholeLook) progress.caughtUpAt = now;
}
