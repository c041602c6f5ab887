import { eq } from "drizzle-orm";
import { dailyAttempts } from "@/db/schema/daily";
import { cellAtIndex } from "@/engine/rules/cell";
import { userData } from "@/server/core/users/hooks";
import { makeDate } from "@/server/runtime/calendar";
import type { Feature } from "@/server/runtime/feature";
import { mergeAttempts } from "./merge-attempts";
import { remakeWhenIdle } from "./remake-reviews";
import { dailyReviewJob } from "./review-attempt";
import { dailyProcedures } from "./router";

const { userId, day } = dailyAttempts;

export const daily = {
  procedures: { daily: dailyProcedures },
  jobs: [dailyReviewJob],
  chores: [{ name: "daily reviews by an older method", everyMs: 2000, run: remakeWhenIdle }],
  hooks: [
    userData.on({
      columns: [userId],
      keepsGuests: [userId],
      merge: mergeAttempts,
      async remove(_, tx, id) {
        await tx.delete(dailyAttempts).where(eq(userId, id));
      },
      async export({ db }, { id }) {
        const { shots, isDone } = dailyAttempts;
        const rows = await db.select({ day, shots, isDone }).from(dailyAttempts).where(eq(userId, id)).orderBy(day);
        return {
          dailyAttempts: rows.map((row) => ({
            date: makeDate(row.day),
            cells: row.shots.map(cellAtIndex),
            done: row.isDone,
          })),
        };
      },
    }),
  ],
} satisfies Feature;
