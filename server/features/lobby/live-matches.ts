import { and, desc, eq, gt, isNotNull, not, or, sql } from "drizzle-orm";
import { isLiveRow, matches } from "@/db/schema/matches";
import { readMatches } from "@/server/core/matches/read-matches";
import { type MatchView, viewFor } from "@/server/core/matches/view";
import type { Page } from "@/server/runtime/page";
import type { Runtime } from "@/server/runtime/runtime";
import { sharedRead } from "@/server/runtime/shared-read";

export type LiveSummary = Pick<MatchView, "id" | "rules" | "ranked" | "players" | "shots">;

/** The rating and the id of the last match on the page before. */
export const liveCursor = /^(-?\d{1,5})_([\w-]{1,40})$/;

const matchesPerPage = 12;
/** A match with no clock may lie untouched for a day, and is nothing to watch. */
const lastShotWithinMs = 3 * 60_000;

/** Whoever has the list open asks every few seconds, and all are told the same. */
const sharedPages = {
  ofPeople: sharedRead(1000, (runtime, cursor: string) => liveMatches(runtime, matchesPerPage, cursor)),
  ofBots: sharedRead(1000, (runtime, cursor: string) => liveMatches(runtime, matchesPerPage, cursor, true)),
};

/** Matches with a bot in them are a list of their own. */
export function livePage(
  runtime: Runtime,
  { cursor, bots }: { cursor?: string | null; bots: boolean },
): Promise<Page<LiveSummary>> {
  return sharedPages[bots ? "ofBots" : "ofPeople"](runtime, cursor ?? "");
}

/** Listed battles as a spectator sees them, the highest rated first and the unranked last. */
export async function liveMatches(
  runtime: Runtime,
  limit: number,
  cursor = "",
  hasBot = false,
): Promise<Page<LiveSummary>> {
  const { db, now } = runtime;
  const rating = sql<number>`coalesce(${matches.rating}, 0)`;
  const [, lastRating, lastId] = liveCursor.exec(cursor) ?? [];
  const found = await db
    .select({ id: matches.id, rating })
    .from(matches)
    .where(
      and(
        isLiveRow,
        eq(matches.hasBot, hasBot),
        not(matches.isUnlisted),
        eq(matches.phase, "battle"),
        or(isNotNull(matches.shotMs), gt(matches.turnStartedAt, now() - lastShotWithinMs)),
        lastId ? sql`(${rating}, ${matches.id}) < (${Number(lastRating)}, ${lastId})` : undefined,
      ),
    )
    .orderBy(desc(rating), desc(matches.id))
    .limit(limit + 1);
  const stored = await readMatches(
    db,
    found.slice(0, limit).map(({ id }) => id),
  );
  const last = found.length > limit ? found[limit - 1] : undefined;
  return {
    rows: stored.map((match) => {
      const { id, rules, ranked, players, shots } = viewFor(runtime, match, null);
      return { id, rules, ranked, players, shots };
    }),
    nextCursor: last ? `${last.rating}_${last.id}` : null,
  };
}
