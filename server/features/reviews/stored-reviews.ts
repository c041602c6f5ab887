// A match's review, and what is copied from it. All of it is written together, with the version of the method.

import { and, eq, gte, inArray } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { seats } from "@/db/schema/matches";
import { phaseTotals } from "@/db/schema/phase-totals";
import { reviews } from "@/db/schema/reviews";
import { allShots, type Game } from "@/engine/record/game";
import type { Graded } from "@/engine/review/grade";
import { isWeighed } from "@/engine/review/is-weighed";
import { type Review, reviewVersion } from "@/engine/review/review";
import { rulesNamed } from "@/engine/rules/rule-set";
import type { Seat } from "@/engine/rules/seat";
import { type BySeat, seats as bothSeats, bySeat } from "@/engine/rules/seat";
import { shotsBy } from "@/engine/rules/shot";
import { aimOfHunt, type HuntAim, type PhaseTotals, totalByPhase } from "@/engine/training/phases";
import { runHook } from "@/server/runtime/hooks";
import type { Runtime } from "@/server/runtime/runtime";
import { inTransaction } from "@/server/runtime/transaction";
import { reviewStored } from "./hooks";

/** Null also when it was made by an older method. */
export async function storedReview(db: Database, matchId: string): Promise<Review | null> {
  const [row] = await db
    .select({ review: reviews.review })
    .from(reviews)
    .where(and(eq(reviews.matchId, matchId), gte(reviews.version, reviewVersion)));
  return row?.review ?? null;
}

/** `aims` is null where the review was made by an older method, or its rules have no par. */
export type Summary = { totals: BySeat<PhaseTotals>; aims: BySeat<HuntAim> | null };

export async function storedSummaries(db: Database, matchIds: string[]): Promise<Map<string, Summary>> {
  const rows =
    matchIds.length > 0 ? await db.select().from(phaseTotals).where(inArray(phaseTotals.matchId, matchIds)) : [];
  return new Map(
    rows.map(({ matchId, totals, aims, version }) => [
      matchId,
      { totals, aims: version >= reviewVersion ? aims : null },
    ]),
  );
}

function summaryOf(game: Game, review: Review): Summary {
  const hunts = bySeat((seat) => ({ rules: rulesNamed(game.rules), shots: shotsBy(seat, allShots(game)) }));
  return {
    totals: bySeat((seat) => totalByPhase(hunts[seat], shotsBy<Graded & { seat: Seat }>(seat, review.shots))),
    aims: isWeighed(review)
      ? bySeat((seat) => aimOfHunt(hunts[seat], shotsBy(seat, review.shots), review.players[seat].left))
      : null,
  };
}

export function storeReview(runtime: Runtime, matchId: string, game: Game, review: Review): Promise<void> {
  const { version } = review;
  const summary = { ...summaryOf(game, review), version };
  return inTransaction(runtime, async (tx) => {
    await tx
      .insert(reviews)
      .values({ matchId, review, version })
      .onConflictDoUpdate({ target: reviews.matchId, set: { review, version } });
    await tx
      .insert(phaseTotals)
      .values({ matchId, ...summary })
      .onConflictDoUpdate({ target: phaseTotals.matchId, set: summary });
    for (const seat of bothSeats) {
      const { accuracy, shots } = review.players[seat];
      await tx
        .update(seats)
        .set({ accuracy, reviewedShots: shots, reviewVersion: version })
        .where(and(eq(seats.matchId, matchId), eq(seats.seat, seat)));
    }
    await runHook(reviewStored, runtime, tx, { matchId, review });
  });
}
