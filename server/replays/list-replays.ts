import { and, desc, eq, isNotNull, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { matches, seats } from "@/db/schema/matches";
import type { Ladder } from "@/engine/ladder";
import type { Outcome } from "@/engine/rules/match";
import type { RuleSetName } from "@/engine/rules/rule-set";
import type { BySeat } from "@/engine/rules/seat";
import { requireMember } from "../accounts/find-member";
import { readMatches } from "../matches/read-matches";
import type { Holder, StoredMatch } from "../matches/stored-match";
import { type Page, toPage } from "../runtime/page";
import type { Runtime } from "../runtime/runtime";

export type ReplaySummary = {
  id: string;
  rules: RuleSetName;
  ladder: Ladder | null;
  players: BySeat<Holder>;
  outcome: Outcome;
  shotCount: number;
  endedAt: string;
};

export type ReplayQuery = { player?: string; cursor?: string | null; limit: number };

/** The end, in milliseconds, and the id of the last match before the page. */
export const replayCursor = /^(\d{1,13})_([0-9A-Za-z]{12})$/;

/** Finished matches, newest first. */
export async function listReplays(
  { db }: Runtime,
  { player, cursor, limit }: ReplayQuery,
): Promise<Page<ReplaySummary>> {
  const [, time, lastId] = cursor?.match(replayCursor) ?? [];
  const afterCursor = (endedAt: PgColumn, id: PgColumn): SQL | undefined =>
    lastId ? sql`(${endedAt}, ${id}) < (${sql.param(Number(time), endedAt)}, ${lastId})` : undefined;

  const found =
    player === undefined
      ? await db
          .select({ id: matches.id })
          .from(matches)
          .where(and(sql`${matches.phase} = 'finished'`, afterCursor(matches.endedAt, matches.id)))
          .orderBy(desc(matches.endedAt), desc(matches.id))
          .limit(limit + 1)
      : await db
          .select({ id: seats.matchId })
          .from(seats)
          .where(
            and(
              eq(seats.userId, (await requireMember(db, player)).id),
              isNotNull(seats.finishedAt),
              afterCursor(seats.finishedAt, seats.matchId),
            ),
          )
          .orderBy(desc(seats.finishedAt), desc(seats.matchId))
          .limit(limit + 1);

  const stored = await readMatches(
    db,
    found.map(({ id }) => id),
  );
  return toPage(stored.flatMap(summarize), limit, ({ endedAt, id }) => `${Date.parse(endedAt)}_${id}`);
}

function summarize({ id, ladder, holders, match, endedAt }: StoredMatch): ReplaySummary[] {
  if (match.phase !== "finished" || endedAt === null) return [];
  return [
    {
      id,
      rules: match.terms.rules.name,
      ladder,
      players: holders,
      outcome: match.outcome,
      shotCount: match.shots.length,
      endedAt: new Date(endedAt).toISOString(),
    },
  ];
}
