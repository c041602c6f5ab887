// Keeps the matches that could be the week's best.

import { and, desc, eq, inArray, lt, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { instantText } from "@/db/schema/columns";
import { highlights } from "@/db/schema/highlights";
import { isRanked } from "@/engine/ladder";
import { highlightKinds, scoresOfResult, scoresOfReview } from "@/engine/review/highlights";
import { isWeighed } from "@/engine/review/is-weighed";
import type { Review } from "@/engine/review/review";
import { winningHunt } from "@/engine/rules/match";
import { opponentOf } from "@/engine/rules/seat";
import type { StoredMatch } from "@/server/core/matches/stored-match";
import { dayMs } from "@/server/runtime/calendar";
import type { Runtime } from "@/server/runtime/runtime";

export const weekMs = 7 * dayMs;
/** However old, this many matches are kept, so that a quiet site has some left when players are banned or deleted. */
export const leastKept = 200;

/** It does nothing unless the match is listed, between people, under rules with a ladder, and ended by sinking. It is safe to repeat. */
export async function enterMatch(
  tx: Database,
  stored: StoredMatch,
  endedAt: number,
  review: Review | null,
): Promise<void> {
  const { id: matchId, isUnlisted, holders, match } = stored;
  const hunt = winningHunt(match);
  if (match.phase !== "finished" || hunt === null || isUnlisted || holders.some(({ kind }) => kind !== "member"))
    return;

  // A hunt on a small board would always be the shortest.
  if (!isRanked(match.terms.rules.name)) return;
  const { winner } = match.outcome;
  const [own, other] = [holders[winner].rating, holders[opponentOf(winner)].rating];
  const scores = {
    ...scoresOfResult(hunt, own && other && own.before - other.before),
    ...(review && isWeighed(review) && scoresOfReview(review, winner)),
  };
  // A review by a newer method may no longer find a comeback where the old one did.
  if (review) await tx.delete(highlights).where(eq(highlights.matchId, matchId));
  const rows = highlightKinds.flatMap((kind) => {
    const score = scores[kind];
    return score === undefined ? [] : { matchId, kind, score, endedAt };
  });
  await tx.insert(highlights).values(rows).onConflictDoNothing().prepare("enter_highlights").execute();
}

/** For a query: a week ago, or on a quiet site as far back as it takes to have this many matches. */
export function windowStart({ db, now }: Runtime, matchCount: number, among?: SQL): SQL {
  // Every match that is entered has a row of this kind.
  const last = db
    .select({ endedAt: highlights.endedAt })
    .from(highlights)
    .where(and(eq(highlights.kind, "short"), among))
    .orderBy(desc(highlights.endedAt))
    .offset(matchCount - 1)
    .limit(1);
  return sql`least(${instantText(now() - weekMs)}::timestamptz, coalesce(${last}, '-infinity'))`;
}

export async function dropOldCandidates(runtime: Runtime): Promise<void> {
  const isOld = and(inArray(highlights.kind, highlightKinds), lt(highlights.endedAt, windowStart(runtime, leastKept)));
  await runtime.db.delete(highlights).where(isOld);
}
