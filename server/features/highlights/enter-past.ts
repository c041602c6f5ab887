import { findReplays } from "@/server/features/replays/find-replays";
import { storedReview } from "@/server/features/reviews/stored-reviews";
import type { Job } from "@/server/runtime/jobs";
import { scheduleJob } from "@/server/runtime/jobs";
import { inTransaction } from "@/server/runtime/transaction";
import { enterMatch, leastKept, weekMs } from "./candidates";

const matchesPerRun = 20;

/** Enters the matches that are already stored, newest first, as far back as any are kept. An upgrade's migration orders it. */
export const enterPastJob: Job<{ cursor?: string; seen?: number }> = {
  kind: "enter-past-highlights",
  timeLimitMs: 60_000,
  mostTries: 100,
  atOnce: 1,
  async run(runtime, { key, input: { cursor, seen = 0 } }) {
    const query = { against: "people", result: "sinking", cursor, limit: matchesPerRun } as const;
    const { rows, nextCursor } = await findReplays(runtime, null, query);
    for (const stored of rows) {
      const review = await storedReview(runtime.db, stored.id);
      await inTransaction(runtime, (tx) => enterMatch(tx, stored, stored.endedAt ?? 0, review));
    }
    const isWeekDone = (rows.at(-1)?.endedAt ?? 0) < runtime.now() - weekMs;
    if (!nextCursor || (isWeekDone && seen + rows.length >= leastKept)) return;
    const input = { cursor: nextCursor, seen: seen + rows.length };
    await inTransaction(runtime, (tx) => scheduleJob(runtime, tx, enterPastJob, { key, input }));
  },
};
