import { eq } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { puzzleRatings } from "@/db/schema/puzzles";
import { afterIdling, newRating, type Rating } from "@/server/core/ratings/glicko";

type Tally = { answered: number; solved: number };

/** The rating is as shown, so rounded. */
export type PuzzleStanding = Tally & { rating: number };

export async function puzzleRatingOf(db: Database, userId: string, now: number): Promise<Rating & Tally> {
  const [row] = await db.select().from(puzzleRatings).where(eq(puzzleRatings.userId, userId));
  if (!row) return { ...newRating, answered: 0, solved: 0 };
  return { ...afterIdling(row, now - row.answeredAt), answered: row.answered, solved: row.solved };
}

export function shownStanding({ rating, answered, solved }: Rating & Tally): PuzzleStanding {
  return { rating: Math.round(rating), answered, solved };
}
