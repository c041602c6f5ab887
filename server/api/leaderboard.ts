import { z } from "zod";
import { ladders, orders } from "@/engine/ladder";
import { findOwnPlace, leaderboardCursor, listLeaderboard } from "../ratings/leaderboard";
import { cursor, name, pageSize } from "./inputs";
import { memberProcedure, publicProcedure, router } from "./trpc";

const board = z.object({ ladder: z.enum(ladders), by: z.enum(orders).default("rating") });

export const leaderboardRouter = router({
  list: publicProcedure
    .input(
      board.extend({
        group: z.enum(["placed", "placing"]),
        search: name.optional(),
        cursor: cursor(leaderboardCursor),
        limit: pageSize(50),
      }),
    )
    .query(({ ctx, input }) => listLeaderboard(ctx.runtime, input)),

  ownPlace: memberProcedure.input(board).query(({ ctx, input }) => findOwnPlace(ctx.runtime, ctx.player, input)),
});
