import { and, count, eq, gt, not, type SQL } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { ratings } from "@/db/schema/ratings";
import { activeDays, type Ladder } from "@/engine/ladder";
import { dayMs } from "@/server/runtime/calendar";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";

/** Whoever last played at this time or before is left off the lists. */
export function activeSince(now: number): number {
  return now - activeDays * dayMs;
}

/** Picks the ratings on a ladder's list: those of the placed, or of those still placing. */
export function listedByRating({ now }: Runtime, ladder: Ladder, placed: boolean): SQL | undefined {
  const isActive = gt(ratings.playedAt, activeSince(now()));
  return and(eq(ratings.ladder, ladder), not(ratings.hidden), eq(ratings.placed, placed), isActive);
}

/** How many players on a list have each score. */
export type Histogram = { score: number; players: number }[];

/** Equal scores share a rank. */
export function rankIn(histogram: Histogram, score: number): number {
  return histogram.reduce((rank, step) => (step.score > score ? rank + step.players : rank), 1);
}

export function playersIn(histogram: Histogram): number {
  return histogram.reduce((sum, { players }) => sum + players, 0);
}

/** `at` is when it was counted. */
export type Counted = Histogram & { at: number };

/** A short list is counted for each request. A longer one is counted in the background, and its ranks lag a little. */
const countedEachTimeUpTo = 2000;
const recountAfterMs = 10_000;
const tooOldAfterMs = 5 * 60_000;

const countsOf = perRuntime(() => new LRUCache<string, { counted: Counted; triedAt: number }>({ max: 500 }));

/** What `read` gives, or lately gave for the list of this name. */
export async function histogramOf(runtime: Runtime, list: string, read: () => Promise<Histogram>): Promise<Counted> {
  const counts = countsOf(runtime);
  async function recount(): Promise<Counted> {
    const at = runtime.now();
    const counted = Object.assign(await read(), { at });
    if (playersIn(counted) > countedEachTimeUpTo) counts.set(list, { counted, triedAt: at });
    else counts.delete(list);
    return counted;
  }

  const kept = counts.get(list);
  const ageMs = runtime.now() - (kept?.triedAt ?? 0);
  if (!kept || ageMs >= tooOldAfterMs) return recount();
  if (ageMs >= recountAfterMs) {
    kept.triedAt = runtime.now();
    runtime.timers.after(0, async () => void (await recount()));
  }
  return kept.counted;
}

/** Of the placed players' ratings. */
export function ratingHistogram(runtime: Runtime, ladder: Ladder): Promise<Counted> {
  return histogramOf(runtime, ladder, () =>
    runtime.db
      .select({ score: ratings.shown, players: count() })
      .from(ratings)
      .where(listedByRating(runtime, ladder, true))
      .groupBy(ratings.shown),
  );
}
