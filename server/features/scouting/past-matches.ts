// A player's finished matches with one kind of fleet, from which their habits are learnt.

import { and, desc, eq, isNotNull, lte, ne, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { matches, seats } from "@/db/schema/matches";
import { rememberedMatches } from "@/engine/habits/history";
import { type Cell, cellAtIndex } from "@/engine/rules/cell";
import { type Fleet, parseFleetText } from "@/engine/rules/fleet";
import { unwrap } from "@/engine/rules/result";
import { type RuleSet, rulesNamed } from "@/engine/rules/rule-set";
import type { Seat } from "@/engine/rules/seat";
import { bySeat } from "@/engine/rules/seat";
import { replayShots, shotsBy } from "@/engine/rules/shot";

/** Its parts are worked out only when they are asked for. */
export type PastMatch = { id: string; finishedAt: number; fleet(): Fleet; hunt(): Cell[] };

/** With `before`, only matches that had ended when that one began. */
export type Sought = { userId: string; rules: RuleSet; before?: { id: string; createdAt: number } };

/** Oldest first. */
async function latest(db: Database, { userId, rules, before }: Sought, which: SQL): Promise<PastMatch[]> {
  const found = db
    .select({ id: seats.matchId, seat: seats.seat, finishedAt: seats.finishedAt })
    .from(seats)
    .where(
      and(
        eq(seats.userId, userId),
        eq(seats.fleetKind, rules.fleetKind),
        isNotNull(seats.finishedAt),
        which,
        before && and(lte(seats.finishedAt, before.createdAt), ne(seats.matchId, before.id)),
      ),
    )
    .orderBy(desc(seats.finishedAt), desc(seats.matchId))
    .limit(rememberedMatches)
    .as("found");
  const rows = await db
    .select({
      id: found.id,
      seat: found.seat,
      finishedAt: found.finishedAt,
      rules: matches.rules,
      fleet0: matches.fleet0,
      fleet1: matches.fleet1,
      shots: matches.shots,
    })
    .from(found)
    .innerJoin(matches, eq(matches.id, found.id))
    .orderBy(found.finishedAt, found.id);

  return rows.map((row) => {
    const played = rulesNamed(row.rules);
    const fleetOf = (seat: Seat): Fleet => unwrap(parseFleetText(played, row[`fleet${seat}`] ?? ""));
    return {
      id: row.id,
      finishedAt: row.finishedAt ?? 0,
      fleet: () => fleetOf(row.seat),
      hunt: () =>
        shotsBy(row.seat, replayShots(played, bySeat(fleetOf), row.shots.map(cellAtIndex))).map(({ cell }) => cell),
    };
  });
}

/** What anyone can find in the replays. */
export function shownMatches(db: Database, sought: Sought): Promise<PastMatch[]> {
  return latest(db, sought, sql`${seats.isUnlisted} = false`);
}

/** The computer has also seen the unlisted matches that it played in, such as all of a guest's. */
export async function matchesKnownToComputer(db: Database, sought: Sought): Promise<PastMatch[]> {
  const againstComputer = sql`${seats.isUnlisted} = true and exists (select from ${seats} other
    where other.match_id = ${seats.matchId} and other.level is not null)`;
  const known = await Promise.all([shownMatches(db, sought), latest(db, sought, againstComputer)]);
  return known
    .flat()
    .sort((one, other) => one.finishedAt - other.finishedAt)
    .slice(-rememberedMatches);
}

export function fleetsOf(past: readonly PastMatch[]): Fleet[] {
  return past.map((match) => match.fleet());
}
