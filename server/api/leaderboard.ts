import { z } from "zod";
import { ladders } from "@/engine/ladder";
import { leaderboardCursor, listLeaderboard } from "../ratings/leaderboard";
import { cursor, pageSize } from "./inputs";
import { publicProcedure, router } from "./trpc";

export const leaderboardRouter = router({
  list: publicProcedure
    .input(
      z.object({
        ladder: z.enum(ladders),
        group: z.enum(["placed", "placing"]),
        cursor: cursor(leaderboardCursor),
        limit: pageSize(50),
      }),
    )
    .query(({ ctx, input }) => listLeaderboard(ctx.runtime, input)),
});
