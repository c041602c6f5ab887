import { isDeepStrictEqual } from "node:util";
import type { Database } from "@/db/connection";
import { matches } from "@/db/schema/matches";
import { ratingHistory, ratings } from "@/db/schema/ratings";
import { fire } from "@/engine/rules/fire";
import { type Match, placeFleet, resign, startMatch } from "@/engine/rules/match";
import { unwrap } from "@/engine/rules/result";
import { bySeat, opponentOf, seats } from "@/engine/rules/seat";
import { readMatches } from "@/server/core/matches/read-matches";
import type { StoredMatch } from "@/server/core/matches/stored-match";
import { fixedRating, newRating, type Rating, rate } from "@/server/core/ratings/glicko";
import type { Ledger } from "./arena";
import { wrongTournaments } from "./tournament";

/** Every way in which the database falls short of what was promised. */
export async function audit(db: Database, ledger: Ledger): Promise<string[]> {
  const ids = (await db.select({ id: matches.id }).from(matches).orderBy(matches.endedAt)).map(({ id }) => id);
  const stored: StoredMatch[] = [];
  while (ids.length > 0) stored.push(...(await readMatches(db, ids.splice(0, 100))));
  return [
    ...lostShots(stored, ledger),
    ...lostHunts(stored, ledger),
    ...(await wrongTournaments(db, stored, ledger)),
    ...stored.flatMap(wrongEnding),
    ...(await wrongRatings(db, stored)),
  ];
}

function lostShots(stored: readonly StoredMatch[], { acknowledged }: Ledger): string[] {
  const shotsOf = new Map(stored.map(({ id, match }) => [id, match.shots]));
  return [...acknowledged].flatMap(([id, shots]) =>
    [...shots].flatMap(([index, shot]) =>
      isDeepStrictEqual(shotsOf.get(id)?.[index], shot) ? [] : `Match ${id} lost shot ${index}.`,
    ),
  );
}

function lostHunts(stored: readonly StoredMatch[], { hunted }: Ledger): string[] {
  const huntsOf = new Map(stored.map(({ id, match }) => [id, match.hunts]));
  return hunted.flatMap(({ id, index, shot }) =>
    isDeepStrictEqual(huntsOf.get(id)?.[shot.seat][index], shot) ? [] : `Match ${id} lost shot ${index} of a hunt.`,
  );
}

/** The players never let a clock run out, so a timeout means that an outage was charged to them. The engine refuses a doubled shot. */
function wrongEnding({ id, match }: StoredMatch): string[] {
  if (match.phase !== "finished") return [`Match ${id} is ${match.phase}.`];
  if (match.outcome.by === "timeout") return [`Match ${id} was lost on time.`];
  let replayed: Match = startMatch(match.terms, 0);
  for (const seat of seats) replayed = unwrap(placeFleet(replayed, { seat, ...match.fleets[seat] }, 0));
  for (const [index, { seat, cell }] of match.shots.entries())
    replayed = unwrap(fire(replayed, { seat, cell, index }, 0));
  if (replayed.phase === "battle") replayed = unwrap(resign(replayed, opponentOf(match.outcome.winner)));
  const agrees = replayed.phase === "finished" && isDeepStrictEqual(replayed.outcome, match.outcome);
  return agrees ? [] : [`Match ${id} does not replay to its result.`];
}

async function wrongRatings(db: Database, stored: readonly StoredMatch[]): Promise<string[]> {
  const history = new Map(
    (await db.select().from(ratingHistory)).map((row) => [`${row.matchId} ${row.userId}`, row.rating]),
  );
  const replayed = new Map<string, Rating & { games: number }>();
  const faults: string[] = [];
  for (const { id, ladder, holders, match } of stored) {
    if (!ladder || match.phase !== "finished") continue;
    const before = bySeat((seat) => {
      const holder = holders[seat];
      const start = holder.kind === "computer" ? fixedRating(holder.rating?.before ?? 0) : newRating;
      return replayed.get(`${holder.id} ${ladder}`) ?? { ...start, games: 0 };
    });
    for (const seat of seats.filter((each) => holders[each].kind !== "computer")) {
      const after = rate(before[seat], [{ opponent: before[opponentOf(seat)], won: seat === match.outcome.winner }]);
      replayed.set(`${holders[seat].id} ${ladder}`, { ...after, games: before[seat].games + 1 });
      if (history.get(`${id} ${holders[seat].id}`) !== after.rating)
        faults.push(`Match ${id} has a wrong row in the history.`);
    }
  }
  const rows = await db.select().from(ratings);
  const isRight = ({ userId, ladder, rating, deviation, volatility, games }: (typeof rows)[number]): boolean =>
    isDeepStrictEqual(replayed.get(`${userId} ${ladder}`), { rating, deviation, volatility, games });
  if (rows.length !== replayed.size || !rows.every(isRight)) faults.push("A rating is not the replay of its history.");
  return faults;
}
