import { and, desc, eq, gt, isNotNull, notInArray } from "drizzle-orm";
import { seats } from "@/db/schema/matches";
import { users } from "@/db/schema/users";
import { reviewVersion } from "@/engine/review/review";
import { inTurn } from "@/server/runtime/in-turn";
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

/** Fewer than the job runs at once, so that a review which someone waits for always finds room. */
const mostQueued = 20;

const progressOf = perRuntime(() => ({ ordered: [] as string[], caughtUpAt: 0 }));

/** Orders a review that nobody is waiting for. */
export function orderIdleReview(runtime: Runtime, matchId: string, dueAt?: number): Promise<void> {
  const order = { key: matchId, input: { waiting: null }, priority: priorities.idle, dueAt };
  return inTransaction(runtime, (tx) => scheduleJob(runtime, tx, reviewJob, order));
}

/** Has these matches' reviews made again, since someone is looking at what was copied from them. The rest wait for a later look. */
export async function orderRemakes(runtime: Runtime, matchIds: readonly string[]): Promise<void> {
  if (matchIds.length === 0) return;
  // Calls that arrive together would otherwise all find room.
  await inTurn(runtime, "review remakes", async () => {
    const pending = await pendingJobs(runtime.db, reviewJob);
    const unordered = matchIds.filter((id) => !pending.some(({ key }) => key === id));
    for (const id of unordered.slice(0, Math.max(0, mostQueued - pending.length))) await orderIdleReview(runtime, id);
  });
}

export async function isIdle({ config, db }: Runtime): Promise<boolean> {
  return config.reviewsWhenIdle && (await pendingJobs(db, reviewJob)).length === 0;
}

/** While no review is in progress, starts that of the newest match of a member which has none by today's method. */
export async function reviewWhenIdle(runtime: Runtime): Promise<void> {
  if (!(await isIdle(runtime))) return;

  const progress = progressOf(runtime);
  const now = runtime.now();
  const isWholeLook = now - progress.caughtUpAt >= wholeLookEveryMs;
  // The index gives the newest of one version at once, but not the newest of several.
  const newestOfEach = await Promise.all(
    Array.from({ length: reviewVersion }, (_, version) =>
      runtime.db
        .select({ matchId: seats.matchId, finishedAt: seats.finishedAt })
        .from(seats)
        .innerJoin(users, and(eq(users.id, seats.userId), eq(users.kind, "member")))
        .where(
          and(
            isNotNull(seats.finishedAt),
            isNotNull(seats.userId),
            eq(seats.reviewVersion, version),
            isWholeLook ? undefined : gt(seats.finishedAt, progress.caughtUpAt - commitMarginMs),
            notInArray(seats.matchId, progress.ordered),
          ),
        )
        .orderBy(desc(seats.finishedAt))
        .limit(1),
    ),
  );
  const [next] = newestOfEach.flat().sort((one, other) => (other.finishedAt ?? 0) - (one.finishedAt ?? 0));

  if (next) {
    progress.ordered = [...progress.ordered, next.matchId].slice(-rememberedOrders);
    await orderIdleReview(runtime, next.matchId);
  } else if (isWholeLook) progress.caughtUpAt = now;
}
