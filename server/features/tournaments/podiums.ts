// A player's places in finished tournaments. Stored ranks go by score alone, so removals and bans are allowed for here.

import { and, desc, eq, exists, gt, isNotNull, isNull, lt, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Database } from "@/db/connection";
import { instantText } from "@/db/schema/columns";
import { entrants, tournaments } from "@/db/schema/tournaments";
import { users } from "@/db/schema/users";
import { mostPlayers } from "@/engine/tournament/formats";
import { requireMember } from "@/server/core/users/find-member";
import type { Viewer } from "@/server/core/users/session";
import type { Runtime } from "@/server/runtime/runtime";
import { isShownTo } from "./list-tournaments";
import { podiumPlaces } from "./places";
import type { Entrant, TournamentRow } from "./stored-tournament";

const shownPodiums = 20;

const [rivals, rivalUsers] = [alias(entrants, "rivals"), alias(users, "rival_users")];
/** As `isDisqualified` in places.ts. */
const isDisqualified = sql`(${entrants.state} = 'removed' or ${users.bannedAt} is not null)`;
const isRivalDisqualified = sql`(${rivals.state} = 'removed' or ${rivalUsers.bannedAt} is not null)`;

/** Those in the final standings who are above or below the entrant of the outer query, which must join their user. */
function rivalsRanked(db: Database, side: "above" | "below", most: number): SQL {
  const isOnSide = side === "above" ? lt : gt;
  return db
    .select({ number: rivals.number })
    .from(rivals)
    .innerJoin(rivalUsers, eq(rivalUsers.id, rivals.userId))
    .where(
      and(
        eq(rivals.tournamentId, entrants.tournamentId),
        isNotNull(rivals.rank),
        isOnSide(sql`(${isRivalDisqualified}, ${rivals.rank})`, sql`(${isDisqualified}, ${entrants.rank})`),
      ),
    )
    .limit(most)
    .getSQL();
}

/** As the standings show it. Counting stops after `most` rivals, to spare reading a whole field. */
function shownRank(db: Database, most: number): SQL<number> {
  return sql`(select 1 + count(*) from (${rivalsRanked(db, "above", most)}) as above)`.mapWith(Number);
}

export type PodiumPlace = Pick<TournamentRow, "id" | "name" | "format"> & {
  rank: number;
  players: number;
  endedAt: string;
};

/** A place counts only with a win, and with someone below it. */
export async function podiumsOf({ db }: Runtime, viewer: Viewer | null, username: string): Promise<PodiumPlace[]> {
  const member = await requireMember(db, username);
  const rank = shownRank(db, podiumPlaces);
  const players = db
    .select({ count: sql`count(${rivals.rank})` })
    .from(rivals)
    .where(eq(rivals.tournamentId, tournaments.id));
  const { id, name, format, endedAt } = tournaments;
  const rows = await db
    .select({ id, name, format, rank, players: sql`${players}`.mapWith(Number), endedAt })
    .from(entrants)
    .innerJoin(tournaments, eq(tournaments.id, entrants.tournamentId))
    .innerJoin(users, eq(users.id, entrants.userId))
    .where(
      and(
        eq(entrants.userId, member.id),
        isNotNull(entrants.rank),
        gt(entrants.wins, 0),
        sql`not ${isDisqualified}`,
        isNull(tournaments.removedAt),
        isShownTo(db, viewer),
        sql`${rank} <= ${podiumPlaces}`,
        exists(sql`(${rivalsRanked(db, "below", 1)})`),
      ),
    )
    .orderBy(desc(tournaments.endedAt))
    .limit(shownPodiums);
  return rows.map((row) => ({ ...row, endedAt: instantText(row.endedAt ?? 0) }));
}

/** For the user's own data. */
export function entriesOf(
  { db }: Runtime,
  userId: string,
): Promise<Pick<Entrant, "tournamentId" | "nickname" | "state" | "rank">[]> {
  const { tournamentId, nickname, state } = entrants;
  const finalRank = shownRank(db, mostPlayers.swiss);
  const rank = sql<number | null>`case when ${entrants.rank} is not null then ${finalRank}::integer end`;
  return db
    .select({ tournamentId, nickname, state, rank })
    .from(entrants)
    .innerJoin(users, eq(users.id, entrants.userId))
    .where(eq(entrants.userId, userId));
}
