import { eq } from "drizzle-orm";
import { instantText } from "@/db/schema/columns";
import { ratingHistory, ratings } from "@/db/schema/ratings";
import { userData } from "@/server/core/users/hooks";
import type { Feature } from "@/server/runtime/feature";
import { standingsOf } from "./standings";

export const ratingsCore = {
  hooks: [
    userData.on({
      columns: [ratings.userId, ratingHistory.userId],
      merge: null,
      async remove(_, tx, userId) {
        for (const table of [ratings, ratingHistory]) await tx.delete(table).where(eq(table.userId, userId));
      },
      async export(runtime, { id }) {
        const history = await runtime.db
          .select()
          .from(ratingHistory)
          .where(eq(ratingHistory.userId, id))
          .orderBy(ratingHistory.playedAt);
        return {
          ratings: await standingsOf(runtime, id),
          ratingHistory: history.map(({ userId: _, playedAt, ...row }) => ({ ...row, at: instantText(playedAt) })),
        };
      },
    }),
  ],
} satisfies Feature;
