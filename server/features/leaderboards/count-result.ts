import { and, eq, inArray, sql } from "drizzle-orm";
import { ladderForms, ladderRecords, periodWins } from "@/db/schema/leaderboards";
import { ratings } from "@/db/schema/ratings";
import { winningHunt } from "@/engine/rules/match";
import { opponentOf } from "@/engine/rules/seat";
import type { EndedMatch } from "@/server/core/matches/hooks";
import { seatOf, userIdsOf } from "@/server/core/matches/stored-match";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { formColumns, isFormOfRating } from "./forms";
import { gainsOf, noForm } from "./results";

/** In the transaction that ends a match, after its ratings. */
export async function countResult(
  { config }: Runtime,
  tx: Transaction,
  { stored, endedAt }: EndedMatch,
): Promise<void> {
  const { id: matchId, ladder, isUnlisted, holders, match } = stored;
  if (!ladder || match.phase !== "finished") return;
  const standings = await tx
    .select({ userId: ratings.userId, isPlaced: ratings.placed, form: formColumns })
    .from(ratings)
    .leftJoin(ladderForms, isFormOfRating)
    .where(and(eq(ratings.ladder, ladder), inArray(ratings.userId, userIdsOf(stored))))
    .prepare("forms")
    .execute();

  const gains = standings.map(({ userId, isPlaced, form }) => {
    const seat = seatOf(stored, userId) ?? 0;
    const won = seat === match.outcome.winner;
    const rating = holders[seat].rating?.after ?? 0;
    const opponentRating = holders[opponentOf(seat)].rating?.before ?? 0;
    const result = { matchId, endedAt, isUnlisted, won, isPlaced, rating, opponentRating };
    const hunt = won ? winningHunt(match) : null;
    return { player: { userId, ladder }, ...gainsOf(form ?? noForm, { ...result, hunt }, config.timeZone) };
  });

  await tx
    .insert(ladderForms)
    .values(gains.map(({ player, form }) => ({ ...player, ...form })))
    .onConflictDoUpdate({
      target: [ladderForms.userId, ladderForms.ladder],
      set: { results: sql`excluded.results`, run: sql`excluded.run`, placedAt: sql`excluded.placed_at` },
    })
    .prepare("store_forms")
    .execute();
  if (isUnlisted) return;
  // The computer has no row, and may be the winner.
  const won = gains.flatMap(({ player, wins }) => wins.map((period) => ({ ...player, ...period, wins: 1 })));
  if (won.length > 0)
    await tx
      .insert(periodWins)
      .values(won)
      .onConflictDoUpdate({
        target: [periodWins.userId, periodWins.ladder, periodWins.period, periodWins.firstDay],
        set: { wins: sql`${periodWins.wins} + 1` },
      })
      .prepare("count_wins")
      .execute();
  await tx
    .insert(ladderRecords)
    .values(gains.flatMap(({ player, records }) => records.map((record) => ({ ...player, ...record }))))
    .onConflictDoUpdate({
      target: [ladderRecords.userId, ladderRecords.ladder, ladderRecords.kind],
      set: { merit: sql`excluded.merit`, matchId: sql`excluded.match_id`, setAt: sql`excluded.set_at` },
      setWhere: sql`excluded.merit > ${ladderRecords.merit}`,
    })
    .prepare("store_records")
    .execute();
}
