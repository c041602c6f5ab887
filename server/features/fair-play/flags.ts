// Nothing is stored, and nothing is done: staff are shown the figures, and decide.

import { and, desc, eq, gte, isNotNull, isNull, sql } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { seats } from "@/db/schema/matches";
import { ratings } from "@/db/schema/ratings";
import { users } from "@/db/schema/users";
import type { AimedHunt } from "@/engine/review/closeness";
import { aimLostOver, leastHunts, mostHunts, tooClose } from "@/engine/review/closeness";
import { sum } from "@/engine/statistics";
import { huntPhases, leastShotsForStrength } from "@/engine/training/phases";
import { storedSummaries } from "@/server/features/reviews/stored-reviews";
import { sharedRead } from "@/server/runtime/shared-read";

export type Flag = {
  id: string;
  name: string;
  /** In shots, for a hunt of the usual length. */
  aim: number;
  /** Newest first. */
  hunts: (AimedHunt & { matchId: string })[];
};

/** Help from a solver raises a rating, so on a large site these are the ones to look at. */
const mostLookedAt = 500;

async function huntsOf(db: Database, userId: string): Promise<Flag["hunts"]> {
  const latest = await db
    .select({ matchId: seats.matchId, seat: seats.seat, shots: seats.reviewedShots })
    .from(seats)
    .where(
      and(
        eq(seats.userId, userId),
        isNotNull(seats.finishedAt),
        isNotNull(seats.ratingAfter),
        gte(seats.reviewedShots, leastShotsForStrength),
      ),
    )
    .orderBy(desc(seats.finishedAt))
    .limit(mostHunts);
  const summaries = await storedSummaries(
    db,
    latest.map(({ matchId }) => matchId),
  );
  return latest.flatMap(({ matchId, seat, shots }) => {
    const aims = summaries.get(matchId)?.aims?.[seat];
    return aims && shots ? { matchId, shots, aim: sum(huntPhases.map((phase) => aims[phase])) } : [];
  });
}

/** The closest first. Players are read one at a time, so that this never takes the connections that play needs. */
export const solverFlags = sharedRead(60_000, async ({ db }): Promise<Flag[]> => {
  const players = await db
    .select({ id: users.id, name: users.username })
    .from(ratings)
    .innerJoin(users, eq(users.id, ratings.userId))
    .where(and(eq(users.kind, "member"), isNull(users.bannedAt)))
    .groupBy(users.id)
    .having(sql`sum(${ratings.games}) >= ${leastHunts}`)
    .orderBy(sql`max(${ratings.rating}) desc`)
    .limit(mostLookedAt);
  const flags: Flag[] = [];
  for (const { id, name } of players) {
    const hunts = tooClose(await huntsOf(db, id));
    if (hunts) flags.push({ id, name: name ?? "", aim: aimLostOver(hunts), hunts });
  }
  return flags.sort((one, other) => one.aim - other.aim);
});
