import { and, count, eq, gt, type SQL } from "drizzle-orm";
import { ratings } from "@/db/schema/ratings";
import { activeDays, type Ladder } from "@/engine/ladder";
import type { Runtime } from "../runtime/runtime";

/** Whoever last played at this time or before is left off the lists. */
export function activeSince(now: number): number {
  return now - activeDays * 24 * 60 * 60 * 1000;
}

export function listedOn(ladder: Ladder, placed: boolean, now: number): SQL | undefined {
  return and(eq(ratings.ladder, ladder), eq(ratings.placed, placed), gt(ratings.playedAt, activeSince(now)));
}

/** Gives the rank of any shown rating from `lowest` up. Equal ratings share a rank. */
export async function ranksOn(runtime: Runtime, ladder: Ladder, lowest: number): Promise<(shown: number) => number> {
  const histogram = await runtime.db
    .select({ shown: ratings.shown, players: count() })
    .from(ratings)
    .where(and(listedOn(ladder, true, runtime.now()), gt(ratings.shown, lowest)))
    .groupBy(ratings.shown);
  return (shown) => histogram.reduce((rank, step) => (step.shown > shown ? rank + step.players : rank), 1);
}
