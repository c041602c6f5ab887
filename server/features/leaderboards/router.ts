import { z } from "zod";
import { ladders, orders } from "@/engine/ladder";
import { cursor, name, pageSize } from "@/server/core/procedures/inputs";
import { memberProcedure, publicProcedure } from "@/server/core/procedures/trpc";
import { findOwnPlace, leaderboardCursor, listLeaderboard } from "./leaderboard";

const board = z.object({ ladder: z.enum(ladders), by: z.enum(orders).default("rating") });

export const leaderboardProcedures = {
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
};
