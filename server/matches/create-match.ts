import type { Database } from "@/db/connection";
import { matches, seats } from "@/db/schema/matches";
import { type LevelName, levels } from "@/engine/bots/levels";
import type { Ladder } from "@/engine/ladder";
import type { LiveMatch } from "@/engine/rules/match";
import { type BySeat, bySeat } from "@/engine/rules/seat";
import { shownRatings } from "../ratings/shown-ratings";
import { newMatchId } from "./match-id";
import { makeMatchColumns } from "./match-row";

export type Entrant = { userId: string } | { level: LevelName };
export type NewMatch = { match: LiveMatch; ladder: Ladder | null; entrants: BySeat<Entrant> };

/** Runs in a transaction that has locked the users. Returns the match's id. */
export async function createMatch(tx: Database, { match, ladder, entrants }: NewMatch): Promise<string> {
  const id = newMatchId();
  const { rules, control } = match.terms;
  const userIds = entrants.flatMap((entrant) => ("userId" in entrant ? entrant.userId : []));
  const ratingOf = await shownRatings(tx, userIds);
  await tx.insert(matches).values({
    id,
    version: 1,
    rules: rules.name,
    ladder,
    createdAt: match.clock.startedAt,
    ...control,
    ...makeMatchColumns(match),
  });
  await tx.insert(seats).values(
    bySeat((seat): typeof seats.$inferInsert => {
      const entrant = entrants[seat];
      const held = { matchId: id, seat, ...entrant };
      if ("level" in entrant) return { ...held, ratingBefore: ladder && levels[entrant.level].rating };
      return {
        ...held,
        live: control ? "clocked" : "clockless",
        ratingBefore: ladder && ratingOf(entrant.userId, ladder),
      };
    }),
  );
  return id;
}
