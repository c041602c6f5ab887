import { eq } from "drizzle-orm";
import { ladderForms, ladderRecords, periodWins } from "@/db/schema/leaderboards";
import { matchEnded } from "@/server/core/matches/hooks";
import { userData } from "@/server/core/users/hooks";
import { makeDate } from "@/server/runtime/calendar";
import type { Feature } from "@/server/runtime/feature";
import { countResult } from "./count-result";
import { resultsIn } from "./forms";
import { forgetPlayers, recountJob } from "./recount";
import { leaderboardProcedures } from "./router";

export const leaderboards = {
  procedures: { leaderboard: leaderboardProcedures },
  hooks: [
    matchEnded.on(countResult),
    userData.on({
      columns: [ladderForms.userId, periodWins.userId, ladderRecords.userId],
      merge: null,
      remove: (_, tx, userId) => forgetPlayers(tx, [userId]),
      async export({ db }, { id }) {
        const forms = await db.select().from(ladderForms).where(eq(ladderForms.userId, id));
        const wins = await db.select().from(periodWins).where(eq(periodWins.userId, id)).orderBy(periodWins.firstDay);
        const records = await db.select().from(ladderRecords).where(eq(ladderRecords.userId, id));
        return {
          form: Object.fromEntries(forms.map((form) => [form.ladder, resultsIn(form)])),
          periodWins: wins.map(({ userId: _, firstDay, ...row }) => ({ ...row, from: makeDate(firstDay) })),
          records: records.map(({ ladder, kind, merit, matchId }) => ({
            ladder,
            kind,
            value: Math.abs(merit),
            matchId,
          })),
        };
      },
    }),
  ],
  jobs: [recountJob],
} satisfies Feature;
