import type { Database } from "@/db/connection";
import { matches, seats } from "@/db/schema/matches";
import type { Ladder } from "@/engine/ladder";
import type { LiveMatch } from "@/engine/rules/match";
import { type BySeat, bySeat } from "@/engine/rules/seat";
import { shownRatings } from "../ratings/shown-ratings";
import { newMatchId } from "./match-id";
import { makeMatchColumns } from "./match-row";

export type NewMatch = { match: LiveMatch; ladder: Ladder | null; userIds: BySeat<string> };

/** Runs in a transaction that has locked the users. Returns the match's id. */
export async function createMatch(tx: Database, { match, ladder, userIds }: NewMatch): Promise<string> {
  const id = newMatchId();
  const { rules, control } = match.terms;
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
    bySeat((seat): typeof seats.$inferInsert => ({
      matchId: id,
      seat,
      userId: userIds[seat],
      live: control ? "clocked" : "clockless",
      ratingBefore: ladder && ratingOf(userIds[seat], ladder),
    })),
  );
  return id;
}
