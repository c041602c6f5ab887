import pLimit from "p-limit";
import { allShots } from "@/engine/record/game";
import { loadMatch } from "@/server/core/matches/load-match";
import { seatOf } from "@/server/core/matches/stored-match";
import type { Viewer } from "@/server/core/users/session";
import { gameOf } from "@/server/features/replays/export-records";
import { pendingJobs, scheduleJob } from "@/server/runtime/jobs";
import { countAgainstLimit, keyedHash } from "@/server/runtime/limits";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";
import { priorities } from "@/server/runtime/tasks";
import { inTransaction } from "@/server/runtime/transaction";
import type { ReviewState } from "./review-in-workers";
import { abandonedAfterMs, reviewLimit } from "./review-in-workers";
import type { ReviewOrder } from "./review-job";
import { reviewJob } from "./review-job";
import { storedReview } from "./stored-reviews";

export type Asker = { viewer: Viewer | null; address: string };

/** Calls that arrive together would otherwise all find their asker free. */
const inTurn = perRuntime(() => pLimit(1));

/**
 * Starts the review if nobody has, and says how far it has got. Ask until it is done.
 *
 * Each asker has one review in progress at a time, which keeps the shares fair. Another that they ask for meanwhile is
 * not queued: it starts when they ask again and the first has ended. A player's own matches are counted apart, and go first.
 */
export async function reviewMatch(runtime: Runtime, id: string, { viewer, address }: Asker): Promise<ReviewState> {
  const review = await storedReview(runtime.db, id);
  if (review) return { state: "done", review };

  const stored = await loadMatch(runtime, id);
  const total = allShots(gameOf(stored)).length;
  const isOwn = viewer !== null && seatOf(stored, viewer.id) !== null;
  const priority = isOwn ? priorities.ownReview : priorities.review;
  const waiting = { asker: keyedHash(runtime, isOwn ? viewer.id : address), askedAt: runtime.now() };
  const schedule = (order: ReviewOrder, at: number): Promise<void> =>
    inTransaction(runtime, (tx) => scheduleJob(runtime, tx, reviewJob, { key: id, input: order, priority: at }));

  const done = await inTurn(runtime)(async () => {
    const pending = await pendingJobs(runtime.db, reviewJob);
    const job = pending.find(({ key }) => key === id);
    const isBusy = pending.some(({ key, input }) => key !== id && input.waiting?.asker === waiting.asker);
    if (!isBusy && (!job || job.priority < priority)) {
      await countAgainstLimit(runtime, reviewLimit, address);
      await schedule({ waiting }, priority);
    } else if (job?.input.waiting && waiting.askedAt - job.input.waiting.askedAt >= abandonedAfterMs / 3) {
      await schedule({ waiting: { ...job.input.waiting, askedAt: waiting.askedAt } }, job.priority);
    }
    return job?.progress ?? 0;
  });
  return { state: "working", done, total };
}
