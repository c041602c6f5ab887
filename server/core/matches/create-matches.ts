import type { Database } from "@/db/connection";
import { matches, seats } from "@/db/schema/matches";
import { type LevelName, levels } from "@/engine/computer/levels";
import type { Ladder } from "@/engine/ladder";
import type { HuntingMatch, LiveMatch } from "@/engine/rules/match";
import { type BySeat, bySeat, type Seat } from "@/engine/rules/seat";
import type { Score } from "@/engine/rules/series";
import { type RatingOf, shownRatings } from "@/server/core/ratings/shown-ratings";
import { makeMatchColumns } from "./match-row";

export type Entrant = { userId: string } | { level: LevelName };
export type NewMatch = {
  id: string;
  match: LiveMatch | HuntingMatch;
  createdAt: number;
  origin: string;
  ladder: Ladder | null;
  capped?: boolean;
  hasBot?: boolean;
  isUnlisted?: boolean;
  entrants: BySeat<Entrant>;
  /** Null unless it is a rematch. */
  score: Score | null;
  /** The site's total when the match's clock was started. */
  downtimeMs: number;
};

/** Writes the rows, and checks nothing. Matches that people are to play go through `startMatches`. */
export async function createMatches(tx: Database, created: readonly NewMatch[]): Promise<void> {
  const userIds = created.flatMap(({ entrants }) => entrants.flatMap((one) => ("userId" in one ? one.userId : [])));
  const ratingOf = await shownRatings(tx, userIds);
  await tx.insert(matches).values(created.map((one) => matchRow(one, ratingOf)));
  await tx.insert(seats).values(created.flatMap((one) => bySeat((seat) => seatRow(one, seat, ratingOf))));
}

function ratingBrought({ ladder, entrants }: NewMatch, seat: Seat, ratingOf: RatingOf): number | null {
  const entrant = entrants[seat];
  return ladder && ("level" in entrant ? levels[entrant.level].rating : ratingOf(entrant.userId, ladder));
}

function matchRow(created: NewMatch, ratingOf: RatingOf): typeof matches.$inferInsert {
  const { id, match, origin, ladder, capped, hasBot, isUnlisted, score, downtimeMs } = created;
  const [first, second] = bySeat((seat) => ratingBrought(created, seat, ratingOf));
  return {
    id,
    version: 1,
    rules: match.terms.rules.name,
    origin,
    ladder,
    capped,
    hasBot,
    isUnlisted,
    rating: first === null || second === null ? null : Math.round((first + second) / 2),
    score0: score?.[0] ?? null,
    score1: score?.[1] ?? null,
    downtimeMs,
    createdAt: created.createdAt,
    ...match.terms.control,
    ...makeMatchColumns(match),
  };
}

function seatRow(created: NewMatch, seat: Seat, ratingOf: RatingOf): typeof seats.$inferInsert {
  const entrant = created.entrants[seat];
  const { id: matchId, isUnlisted } = created;
  const { terms, hunts } = created.match;
  const ratingBefore = ratingBrought(created, seat, ratingOf);
  const row = { matchId, seat, ...entrant, isUnlisted, fleetKind: terms.rules.fleetKind, ratingBefore };
  return "level" in entrant ? row : { ...row, live: hunts ? "anytime" : terms.control ? "clocked" : "clockless" };
}
