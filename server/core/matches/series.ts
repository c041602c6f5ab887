import { eq, sql } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { rowsOf } from "@/db/rows";
import { matches } from "@/db/schema/matches";
import type { ClockName } from "@/engine/rules/clock";
import { clockNameOf } from "@/engine/rules/clock";
import type { RuleSetName } from "@/engine/rules/rule-set";
import type { BySeat, Seat } from "@/engine/rules/seat";
import type { Score } from "@/engine/rules/series";
import { scoreAfter, swapped } from "@/engine/rules/series";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { readMatches } from "./read-matches";
import { matchRefusals } from "./refusals";
import type { Holder, StoredMatch } from "./stored-match";
import { seatOf } from "./stored-match";

/** Who sits where in a rematch, with what score. `seat` is the asking player's. */
export type NextInSeries = { holders: BySeat<Holder>; score: Score; seat: Seat };

export function nextInSeries(played: StoredMatch, userId: string): NextInSeries {
  const next = { ...played, holders: swapped(played.holders) };
  const seat = seatOf(next, userId);
  if (seat === null) throw matchRefusals.didNotPlay();
  if (played.match.phase !== "finished") throw matchRefusals.rematchNeedsResult();
  return { holders: next.holders, score: swapped(scoreAfter(played.score, played.match.outcome)), seat };
}

/** A series goes on from its latest finished match, whichever of its matches the rematch was asked from. */
export async function latestInSeries(db: Database, played: StoredMatch): Promise<StoredMatch> {
  const [last] = await rowsOf<{ id: string }>(
    db,
    sql`with recursive series as (
        select id, next_match_id, 0 as place from matches where id = ${played.id}
        union all
        select matches.id, matches.next_match_id, place + 1 from series
          join matches on matches.id = series.next_match_id and matches.phase = 'finished')
      select id from series order by place desc limit 1`,
  );
  const [latest] = last && last.id !== played.id ? await readMatches(db, [last.id]) : [];
  return latest ?? played;
}

/** The terms that every match of a series shares. */
export function seriesTerms({ match, ladder, capped }: StoredMatch): {
  rules: RuleSetName;
  ranked: boolean;
  clock: ClockName | null;
} {
  const { rules, control } = match.terms;
  return { rules: rules.name, ranked: ladder !== null || capped, clock: control && clockNameOf(control) };
}

/** The new version tells whoever still watches the old match that there is a new one. */
export async function linkRematch(
  { bus }: Runtime,
  tx: Transaction,
  playedId: string,
  nextMatchId: string,
): Promise<void> {
  const [linked] = await tx
    .update(matches)
    .set({ nextMatchId, version: sql`${matches.version} + 1` })
    .where(eq(matches.id, playedId))
    .returning({ version: matches.version });
  tx.afterCommit(() => bus.publish(`match:${playedId}`, { type: "changed", version: linked?.version }));
}
