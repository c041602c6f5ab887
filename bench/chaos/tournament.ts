import { eq } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { pairings } from "@/db/schema/tournaments";
import type { Random } from "@/engine/random";
import type { StoredMatch } from "@/server/core/matches/stored-match";
import type { Arena, Ledger } from "./arena";
import { throughAnyProcess, unlessOvertaken } from "./arena";
import { playInTournament } from "./player";

export const entrantCount = 6;
export const rounds = 2;

/** Ranked Swiss after ranked Swiss, until the run is over. The first of the entrants organises. */
export async function keepOrganising(arena: Arena, cookies: readonly string[], random: Random): Promise<void> {
  const [organiser = ""] = cookies;
  const settings = { name: "Chaos", format: "swiss", rules: "streak", ranked: true, rounds, breakSeconds: 1 } as const;
  while (!arena.isOver()) {
    const { id } = await throughAnyProcess(arena, organiser, random, (link) =>
      link.call("tournament", "create", settings),
    );
    for (const cookie of cookies)
      await throughAnyProcess(arena, cookie, random, (link) => link.call("tournament", "join", { id }));
    await throughAnyProcess(arena, organiser, random, (link) =>
      link.call("tournament", "start", { id }).catch(unlessOvertaken),
    );
    arena.isMidTournament = true;
    await Promise.all(cookies.map((cookie) => playInTournament(arena, cookie, random, id)));
    arena.isMidTournament = false;
    arena.ledger.tournaments.push(id);
  }
}

/** Each round must have each entrant once, and each match must be counted once, for its winner. */
export async function wrongTournaments(
  db: Database,
  stored: readonly StoredMatch[],
  ledger: Ledger,
): Promise<string[]> {
  const winners = new Map(
    stored.flatMap(({ id, origin, match }) =>
      origin === "tournament" && match.phase === "finished" ? [[id, match.outcome.winner]] : [],
    ),
  );
  const faults: string[] = [];
  for (const id of ledger.tournaments) {
    const rows = await db.select().from(pairings).where(eq(pairings.tournamentId, id));
    const places = rows.flatMap(({ round, first, second }) => [`${round} ${first}`, `${round} ${second}`]);
    if (places.length !== rounds * entrantCount || new Set(places).size !== places.length)
      faults.push(`Tournament ${id} has a round twice, or not at all.`);
    for (const { number, matchIds, first, second, winner, firstWins, secondWins } of rows) {
      const [matchId = ""] = matchIds;
      const isCountedOnce =
        matchIds.length === 1 &&
        firstWins + secondWins === 1 &&
        winner === (winners.get(matchId) === 0 ? first : second);
      if (!winners.delete(matchId) || !isCountedOnce)
        faults.push(`Pairing ${number} of tournament ${id} is not its match's result.`);
    }
  }
  return [...faults, ...[...winners.keys()].map((id) => `Match ${id} is in no pairing.`)];
}
