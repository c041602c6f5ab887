import {
  and,
  arrayContains,
  count,
  desc,
  eq,
  getTableColumns,
  inArray,
  isNotNull,
  isNull,
  lte,
  ne,
  or,
  type SQL,
  sql,
} from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Database } from "@/db/connection";
import { instantText } from "@/db/schema/columns";
import { entrants, pairings, tournaments } from "@/db/schema/tournaments";
import { requireMember } from "@/server/core/users/find-member";
import type { Viewer } from "@/server/core/users/session";
import { refusal } from "@/server/refusals/refusal";
import { idPattern } from "@/server/runtime/id";
import { type Page, toPage } from "@/server/runtime/page";
import type { Runtime } from "@/server/runtime/runtime";
import type { TournamentRow } from "./stored-event";

export type TournamentSummary = Pick<
  TournamentRow,
  "id" | "name" | "format" | "rules" | "ranked" | "state" | "bots" | "repeat"
> & {
  players: number;
  startsAt: string | null;
  endedAt: string | null;
  createdAt: string;
};

export const tournamentCursor = /^(\d{1,13})_([0-9A-Za-z]{12})$/;
const shownOwn = 20;
const shownPodiums = 20;
const isNotRemoved = isNull(tournaments.removedAt);

/** The newest come first. */
async function summaries(db: Database, where: SQL | undefined, most: number): Promise<TournamentSummary[]> {
  const players = db.$count(entrants, and(eq(entrants.tournamentId, tournaments.id), ne(entrants.state, "removed")));
  const rows = await db
    .select({ ...getTableColumns(tournaments), players })
    .from(tournaments)
    .where(and(where, isNotRemoved, ne(tournaments.state, "cancelled")))
    .orderBy(desc(tournaments.createdAt), desc(tournaments.id))
    .limit(most);
  return rows.map(
    ({ id, name, format, rules, ranked, state, bots, repeat, players: entered, startsAt, endedAt, createdAt }) => ({
      ...{ id, name, format, rules, ranked, state, bots, repeat, players: entered },
      startsAt: startsAt === null ? null : instantText(startsAt),
      endedAt: endedAt === null ? null : instantText(endedAt),
      createdAt: instantText(createdAt),
    }),
  );
}

export async function listTournaments(
  { db }: Runtime,
  query: { ended?: boolean; cursor?: string | null; limit: number },
): Promise<Page<TournamentSummary>> {
  const [, time, id] = query.cursor?.match(tournamentCursor) ?? [];
  const where = and(
    sql`${tournaments.listed}`,
    query.ended === undefined ? undefined : (query.ended ? isNotNull : isNull)(tournaments.endedAt),
    id
      ? sql`(${tournaments.createdAt}, ${tournaments.id}) < (${sql.param(Number(time), tournaments.createdAt)}, ${id})`
      : undefined,
  );
  return toPage(
    await summaries(db, where, query.limit + 1),
    query.limit,
    (row) => `${Date.parse(row.createdAt)}_${row.id}`,
  );
}

/** Picks those that the user has organised or entered. */
function isOwnTo(db: Database, userId: string): SQL {
  const entered = db
    .select({ id: entrants.tournamentId })
    .from(entrants)
    .where(and(eq(entrants.userId, userId), ne(entrants.state, "removed")));
  const organised = db.select({ id: tournaments.id }).from(tournaments).where(eq(tournaments.organiserId, userId));
  return inArray(tournaments.id, entered.union(organised));
}

/** Listed or not. */
export function ownTournaments({ db }: Runtime, userId: string, most = shownOwn): Promise<TournamentSummary[]> {
  return summaries(db, isOwnTo(db, userId), most);
}

/** `id` is null where the viewer should not be led to an unlisted tournament. */
export type PodiumPlace = {
  id: string | null;
  name: string;
  format: TournamentRow["format"];
  rank: number;
  players: number;
  endedAt: string;
};

/** A place counts only with someone below it. */
export async function podiumsOf({ db }: Runtime, viewer: Viewer | null, username: string): Promise<PodiumPlace[]> {
  const member = await requireMember(db, username);
  const others = alias(entrants, "others");
  const rows = await db
    .select({ row: tournaments, rank: sql<number>`${entrants.rank}`, players: count(others.rank) })
    .from(entrants)
    .innerJoin(tournaments, eq(tournaments.id, entrants.tournamentId))
    .innerJoin(others, eq(others.tournamentId, tournaments.id))
    .where(and(eq(entrants.userId, member.id), lte(entrants.rank, 3), isNotRemoved))
    .groupBy(tournaments.id, entrants.rank)
    .having(sql`max(${others.rank}) > ${entrants.rank}`)
    .orderBy(desc(tournaments.endedAt))
    .limit(shownPodiums);
  return rows.map(({ row: { id, name, format, listed, endedAt }, rank, players }) => ({
    id: listed || viewer?.id === member.id ? id : null,
    name,
    format,
    rank,
    players,
    endedAt: instantText(endedAt ?? 0),
  }));
}

export type TournamentOfMatch = { id: string; name: string; round: number | null };

export async function tournamentOfMatch(db: Database, matchId: string, among?: SQL): Promise<TournamentOfMatch | null> {
  if (!idPattern.test(matchId)) return null;
  const [found] = await db
    .select({ id: tournaments.id, name: tournaments.name, round: pairings.round })
    .from(pairings)
    .innerJoin(tournaments, eq(tournaments.id, pairings.tournamentId))
    .where(and(arrayContains(pairings.matchIds, [matchId]), isNotRemoved, among));
  return found ?? null;
}

/** Anyone can come across a match, and that must not lead a stranger into an unlisted tournament. */
export function findByMatch(
  { db }: Runtime,
  viewer: Viewer | null,
  matchId: string,
): Promise<TournamentOfMatch | null> {
  return tournamentOfMatch(db, matchId, or(sql`${tournaments.listed}`, viewer ? isOwnTo(db, viewer.id) : undefined));
}

export async function requireTournament(db: Database, id: string): Promise<void> {
  if (!idPattern.test(id) || (await db.$count(tournaments, and(eq(tournaments.id, id), isNotRemoved))) === 0)
    throw refusal("noSuchTournament");
}
