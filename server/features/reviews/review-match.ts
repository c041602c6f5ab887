import { and, eq, isNull, lt, lte, or } from "drizzle-orm";
import { seats } from "@/db/schema/matches";
import { reviews } from "@/db/schema/reviews";
import type { Game } from "@/engine/record/game";
import { type Review, reviewVersion } from "@/engine/review/review";
import { seats as bothSeats } from "@/engine/rules/seat";
import { loadMatch } from "@/server/core/matches/load-match";
import { gameOf } from "@/server/features/replays/export-records";
import type { Runtime } from "@/server/runtime/runtime";
import { enqueue, type Job, jobFor, type ReviewState, reviewInWorkers } from "./review-queue";

/** After a crash, another process takes over this long after the last sign of progress. */
export const claimMs = 30_000;
const shotsPerReport = 10;

/** Starts the review if nobody has, and says how far it has got. Ask until it is done. */
export async function reviewMatch(runtime: Runtime, id: string, address: string): Promise<ReviewState> {
  const [row] = await runtime.db.select().from(reviews).where(eq(reviews.matchId, id));
  const current = row && row.version >= reviewVersion ? row : null;
  if (current?.review) return { state: "done", review: current.review };

  const game = gameOf(await loadMatch(runtime, id));
  const isClaimed = current !== null && current.claimedUntil > runtime.now();
  if (!isClaimed) await enqueue(runtime, { key: id, address }, (job) => reviewAndStore(runtime, id, game, job));
  return { state: "working", done: jobFor(runtime, id)?.done ?? current?.shotsJudged ?? 0, total: game.shots.length };
}

async function reviewAndStore(runtime: Runtime, matchId: string, game: Game, job: Job): Promise<void> {
  const { db, now } = runtime;
  const claim = { version: reviewVersion, review: null, shotsJudged: 0, claimedUntil: now() + claimMs };
  const isOpen = or(lt(reviews.version, reviewVersion), and(isNull(reviews.review), lte(reviews.claimedUntil, now())));
  const claimed = await db
    .insert(reviews)
    .values({ matchId, ...claim })
    .onConflictDoUpdate({ target: reviews.matchId, set: claim, setWhere: isOpen })
    .returning({ matchId: reviews.matchId });
  if (claimed.length === 0) return;

  const review = await reviewInWorkers(runtime, game, async () => {
    job.done += 1;
    if (job.done % shotsPerReport !== 0) return;
    await db
      .update(reviews)
      .set({ shotsJudged: job.done, claimedUntil: now() + claimMs })
      .where(eq(reviews.matchId, matchId));
  });
  await store(runtime, matchId, review);
}

function store({ db }: Runtime, matchId: string, review: Review): Promise<void> {
  return db.transaction(async (tx) => {
    await tx.update(reviews).set({ review, version: review.version }).where(eq(reviews.matchId, matchId));
    for (const seat of bothSeats) {
      await tx
        .update(seats)
        .set({ accuracy: review.players[seat].accuracy })
        .where(and(eq(seats.matchId, matchId), eq(seats.seat, seat)));
    }
  });
}
