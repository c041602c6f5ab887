import { and, desc, eq, gt, sql } from "drizzle-orm";
import { isLiveRow, matches } from "@/db/schema/matches";
import { readMatches } from "@/server/core/matches/read-matches";
import { type MatchView, viewFor } from "@/server/core/matches/view";
import type { Runtime } from "@/server/runtime/runtime";

export type LiveSummary = Pick<MatchView, "id" | "rules" | "ranked" | "players" | "shots">;

const shownMatches = 3;
/** A match with no clock may lie untouched for a day, and is nothing to watch. */
const lastShotWithinMs = 3 * 60_000;

/** The highest rated battles, as a spectator sees them. */
export async function liveMatches(runtime: Runtime): Promise<LiveSummary[]> {
  const { db, now } = runtime;
  const found = await db
    .select({ id: matches.id })
    .from(matches)
    .where(and(isLiveRow, eq(matches.phase, "battle"), gt(matches.turnStartedAt, now() - lastShotWithinMs)))
    .orderBy(sql`${matches.rating} desc nulls last`, desc(matches.createdAt))
    .limit(shownMatches);
  const stored = await readMatches(
    db,
    found.map(({ id }) => id),
  );
  return stored.map((match) => {
    const { id, rules, ranked, players, shots } = viewFor(runtime, match, null);
    return { id, rules, ranked, players, shots };
  });
}
