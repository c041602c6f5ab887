import { and, eq, inArray, isNotNull, isNull, notInArray } from "drizzle-orm";
import { instantText } from "@/db/schema/columns";
import { puzzleAttempts, puzzleRatings } from "@/db/schema/puzzles";
import { userData } from "@/server/core/users/hooks";
import type { Feature } from "@/server/runtime/feature";
import type { Transaction } from "@/server/runtime/transaction";
import { puzzleProcedures } from "./router";
import { puzzleRatingOf, shownStanding } from "./standing";
import { stockJob, stockNewSite } from "./stock";

const { userId, puzzleId, givenAt, solved } = puzzleAttempts;

async function forget(tx: Transaction, id: string): Promise<void> {
  for (const table of [puzzleAttempts, puzzleRatings]) await tx.delete(table).where(eq(table.userId, id));
}

export const puzzling = {
  procedures: { puzzle: puzzleProcedures },
  jobs: [stockJob],
  start: stockNewSite,
  hooks: [
    userData.on({
      columns: [userId, puzzleRatings.userId],
      keepsGuests: [puzzleRatings.userId],
      // A member who has a rating keeps it. Whatever either has answered cannot count again.
      async merge(_, tx, { guestId, memberId }) {
        const puzzlesOf = (id: string) => tx.select({ puzzleId }).from(puzzleAttempts).where(eq(userId, id));
        await tx
          .delete(puzzleAttempts)
          .where(and(eq(userId, memberId), isNull(solved), inArray(puzzleId, puzzlesOf(guestId))));
        await tx
          .update(puzzleAttempts)
          .set({ userId: memberId })
          .where(and(eq(userId, guestId), notInArray(puzzleId, puzzlesOf(memberId))));
        if ((await tx.$count(puzzleRatings, eq(puzzleRatings.userId, memberId))) === 0)
          await tx.update(puzzleRatings).set({ userId: memberId }).where(eq(puzzleRatings.userId, guestId));
        await forget(tx, guestId);
      },
      remove: (_, tx, id) => forget(tx, id),
      async export({ db, now }, { id }) {
        const answers = await db
          .select()
          .from(puzzleAttempts)
          .where(and(eq(userId, id), isNotNull(solved)))
          .orderBy(givenAt);
        return {
          puzzles: {
            ...shownStanding(await puzzleRatingOf(db, id, now())),
            answers: answers.map((row) => ({ id: row.puzzleId, solved: row.solved, at: instantText(row.givenAt) })),
          },
        };
      },
    }),
  ],
} satisfies Feature;
