// What a league's page shows beside what every tournament's does. It is the same for every viewer.

import { and, between, desc, eq, gt, isNull, or } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { instantText } from "@/db/schema/columns";
import { entrants, leagueHunts, tournaments } from "@/db/schema/tournaments";
import { users } from "@/db/schema/users";
import { reviewVersion } from "@/engine/review/review";
import { progressOf } from "@/engine/rules/hunts";
import { seats } from "@/engine/rules/seat";
import type { Award, LeagueForm, LeagueHunt } from "@/engine/tournament/league-form";
import { awardsOf, formOf } from "@/engine/tournament/league-form";
import { readMatches } from "@/server/core/matches/read-matches";
import type { Runtime } from "@/server/runtime/runtime";
import { sharedRead } from "@/server/runtime/shared-read";
import { inTransaction } from "@/server/runtime/transaction";
import { currentView } from "../current-view";
import { isDisqualified } from "../places";
import { tournamentRefusals } from "../refusals";
import type { StoredTournament, TournamentRow } from "../stored-tournament";
import { entrantName, person } from "../stored-tournament";
import { calendarOf, isLeague } from "./rounds";
import { orderWeighing } from "./weigh-hunts";

export type Champion = { id: string; season: number; playerId: string; name: string };

export type LeagueFacts = {
  calendar: { round: number; endsAt: string }[];
  /** Who has yet to finish their hunt in the open round. */
  yetToPlay: string[];
  form: LeagueForm<string>[];
  /** None until it has finished. */
  awards: Award<string>[];
  /** Of earlier seasons, the latest first. A season may have two. */
  champions: Champion[];
};

const shownSeasons = 24;
/** A look orders no more than this many, so that an upgrade cannot flood the queue. */
const remadeAtOnce = 10;

async function yetToPlayIn(db: Database, stored: StoredTournament): Promise<string[]> {
  const ids = stored.pairings.flatMap(({ isPlaying, matchIds }) => (isPlaying ? matchIds : []));
  return (await readMatches(db, ids)).flatMap(({ match, holders }) =>
    seats.flatMap((seat) =>
      match.phase === "hunting" && progressOf(match.terms.rules, match.hunts[seat]) !== "finished"
        ? holders[seat].id
        : [],
    ),
  );
}

async function championsBefore(db: Database, { firstSeasonId, season }: TournamentRow): Promise<Champion[]> {
  if (firstSeasonId === null) return [];
  const rows = await db
    .select({ id: tournaments.id, season: tournaments.season, entrant: entrants, user: person })
    .from(tournaments)
    .innerJoin(entrants, and(eq(entrants.tournamentId, tournaments.id), eq(entrants.rank, 1), gt(entrants.wins, 0)))
    .innerJoin(users, eq(users.id, entrants.userId))
    .where(
      and(
        or(eq(tournaments.id, firstSeasonId), eq(tournaments.firstSeasonId, firstSeasonId)),
        between(tournaments.season, season - shownSeasons, season - 1),
        isNull(tournaments.removedAt),
      ),
    )
    .orderBy(desc(tournaments.season), entrants.number);
  return rows.flatMap(({ entrant, user, ...won }) =>
    isDisqualified({ ...entrant, user })
      ? []
      : { ...won, playerId: entrant.userId, name: entrantName({ ...entrant, user }) },
  );
}

async function huntsIn(runtime: Runtime, stored: StoredTournament): Promise<LeagueHunt<string>[]> {
  const { id } = stored.row;
  const rows = await runtime.db
    .select()
    .from(leagueHunts)
    .where(eq(leagueHunts.tournamentId, id))
    .orderBy(leagueHunts.matchId, leagueHunts.entrant);
  const outdated = rows.filter(({ version }) => version < reviewVersion).slice(0, remadeAtOnce);
  for (const { matchId } of outdated) await inTransaction(runtime, (tx) => orderWeighing(runtime, tx, id, matchId));
  const players = new Map(stored.entrants.flatMap((one) => (isDisqualified(one) ? [] : [[one.number, one.userId]])));
  return rows.flatMap(({ entrant, ...hunt }) => {
    const player = players.get(entrant);
    return player ? { ...hunt, player } : [];
  });
}

const factsAt = sharedRead(2000, async (runtime, key: string): Promise<LeagueFacts> => {
  const { stored } = await currentView(runtime, key.split(" ")[0] ?? "");
  const hunts = await huntsIn(runtime, stored);
  return {
    calendar: calendarOf(runtime.config, stored).map(({ round, endsAt }) => ({ round, endsAt: instantText(endsAt) })),
    yetToPlay: await yetToPlayIn(runtime.db, stored),
    form: formOf(hunts),
    awards: stored.row.state === "finished" ? awardsOf(hunts) : [],
    champions: await championsBefore(runtime.db, stored.row),
  };
});

/** Readers share one look, until the tournament changes. */
export async function leagueFacts(runtime: Runtime, id: string): Promise<LeagueFacts> {
  const { row } = (await currentView(runtime, id)).stored;
  if (!isLeague(row)) throw tournamentRefusals.notALeague();
  return factsAt(runtime, `${id} ${row.version}`);
}
