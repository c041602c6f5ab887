import {
  and,
  arrayContains,
  desc,
  eq,
  exists,
  getTableColumns,
  inArray,
  isNotNull,
  isNull,
  ne,
  or,
  type SQL,
  sql,
} from "drizzle-orm";
import type { Database } from "@/db/connection";
import { instantText } from "@/db/schema/columns";
import { entrants, pairings, tournaments } from "@/db/schema/tournaments";
import { users } from "@/db/schema/users";
import type { Viewer } from "@/server/core/users/session";
import { isStaffRow } from "@/server/core/users/staff";
import { idPattern } from "@/server/runtime/id";
import { type Page, toPage } from "@/server/runtime/page";
import type { Runtime } from "@/server/runtime/runtime";
import type { PairingRow, TournamentRow } from "./stored-tournament";

export type TournamentSummary = Pick<
  TournamentRow,
  "id" | "name" | "format" | "rules" | "ranked" | "state" | "bots" | "repeat" | "pace" | "season"
> & {
  players: number;
  startsAt: string | null;
  endedAt: string | null;
  createdAt: string;
};

export const tournamentCursor = /^(\d{1,13})_([0-9A-Za-z]{12})$/;
const shownOwn = 20;
const mostExported = 100_000;
const isNotRemoved = isNull(tournaments.removedAt);
const isInLists = and(isNotRemoved, ne(tournaments.state, "cancelled"));

/** The newest come first. */
async function summaries(db: Database, where: SQL | undefined, most: number): Promise<TournamentSummary[]> {
  const isInStandings = or(inArray(entrants.state, ["active", "paused"]), isNotNull(entrants.lastPairing));
  const players = db.$count(entrants, and(eq(entrants.tournamentId, tournaments.id), isInStandings));
  const rows = await db
    .select({ ...getTableColumns(tournaments), players })
    .from(tournaments)
    .where(where)
    .orderBy(desc(tournaments.createdAt), desc(tournaments.id))
    .limit(most);
  return rows.map(
    ({
      id,
      name,
      format,
      rules,
      ranked,
      state,
      bots,
      repeat,
      pace,
      season,
      players: entered,
      startsAt,
      endedAt,
      createdAt,
    }) => ({
      ...{ id, name, format, rules, ranked, state, bots, repeat, pace, season, players: entered },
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
    isInLists,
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
function isOwnTo(db: Database, userId: string, { evenIfRemoved = false } = {}): SQL {
  const entered = db
    .select({ id: entrants.tournamentId })
    .from(entrants)
    .where(and(eq(entrants.userId, userId), evenIfRemoved ? undefined : ne(entrants.state, "removed")));
  const organised = db.select({ id: tournaments.id }).from(tournaments).where(eq(tournaments.organiserId, userId));
  return inArray(tournaments.id, entered.union(organised));
}

/** Listed or not. */
export function ownTournaments({ db }: Runtime, userId: string): Promise<TournamentSummary[]> {
  return summaries(db, and(isOwnTo(db, userId), isInLists), shownOwn);
}

/** For the user's own data: also those that were cancelled, that staff have removed, and that they were removed from. */
export function everyTournamentOf({ db }: Runtime, userId: string): Promise<TournamentSummary[]> {
  return summaries(db, isOwnTo(db, userId, { evenIfRemoved: true }), mostExported);
}

/** Picks those whose name and link the viewer may be given. An unlisted one is only for its own people and for staff. */
export function isShownTo(db: Database, viewer: Viewer | null): SQL | undefined {
  if (!viewer) return sql`${tournaments.listed}`;
  const asStaff = db
    .select({ id: users.id })
    .from(users)
    .where(and(eq(users.id, viewer.id), isStaffRow));
  return or(sql`${tournaments.listed}`, isOwnTo(db, viewer.id), exists(asStaff));
}

/** So that its page can tell one that staff have removed from a wrong link. */
export async function isRemovedTournament({ db }: Runtime, id: string): Promise<boolean> {
  return (await db.$count(tournaments, and(eq(tournaments.id, id), isNotNull(tournaments.removedAt)))) > 0;
}

export type TournamentOfMatch = { id: string; name: string } & Pick<PairingRow, "round">;

export async function tournamentOfMatch(db: Database, matchId: string, among?: SQL): Promise<TournamentOfMatch | null> {
  if (!idPattern.test(matchId)) return null;
  const [found] = await db
    .select({ id: tournaments.id, name: tournaments.name, round: pairings.round })
    .from(pairings)
    .innerJoin(tournaments, eq(tournaments.id, pairings.tournamentId))
    .where(and(arrayContains(pairings.matchIds, [matchId]), isNotRemoved, among));
  return found ?? null;
}

/** The match's tournament, if the viewer may see it. A public match must not reveal an unlisted tournament. */
export function findByMatch(
  { db }: Runtime,
  viewer: Viewer | null,
  matchId: string,
): Promise<TournamentOfMatch | null> {
  return tournamentOfMatch(db, matchId, isShownTo(db, viewer));
}

export async function hasTournaments({ db }: Runtime): Promise<boolean> {
  return (await db.$count(tournaments)) > 0;
}
