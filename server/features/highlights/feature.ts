import { matchEnded } from "@/server/core/matches/hooks";
import { readMatches } from "@/server/core/matches/read-matches";
import { publicProcedure } from "@/server/core/procedures/trpc";
import { reviewStored } from "@/server/features/reviews/hooks";
import type { Feature } from "@/server/runtime/feature";
import { bestOfWeek } from "./best";
import { dropOldCandidates, enterMatch } from "./candidates";
import { enterPastJob } from "./enter-past";

export const weeksBest = {
  procedures: { replay: { best: publicProcedure.query(({ ctx }) => bestOfWeek(ctx.runtime, ctx.language)) } },
  hooks: [
    matchEnded.on((_, tx, { stored, endedAt }) => enterMatch(tx, stored, endedAt, null)),
    reviewStored.on(async (_, tx, { matchId, review }) => {
      const [stored] = await readMatches(tx, [matchId]);
      if (stored?.endedAt) await enterMatch(tx, stored, stored.endedAt, review);
    }),
  ],
  jobs: [enterPastJob],
  chores: [{ name: "old highlights", everyMs: 10 * 60_000, run: dropOldCandidates }],
} satisfies Feature;
