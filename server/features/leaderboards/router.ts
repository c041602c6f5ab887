import { z } from "zod";
import { ladders, orders, periods } from "@/engine/ladder";
import { byId, byUsername, calendarDate, cursor, name, pageSize } from "@/server/core/procedures/inputs";
import { memberProcedure, publicProcedure } from "@/server/core/procedures/trpc";
import { laddersInUse } from "./board";
import { findOwnPlace, leaderboardCursor, listLeaderboard } from "./leaderboard";
import { viewPeriod } from "./periods";
import { placeAfterMatch } from "./place-after-match";
import { recordsOfLadder, recordsOfPlayer } from "./records";
import { isRecounting } from "./recount";

const ladder = z.enum(ladders);
const board = z.object({ ladder, by: z.enum(orders).default("rating"), date: calendarDate.optional() });
const following = z.boolean().optional();

export const leaderboardProcedures = {
  list: publicProcedure
    .input(
      board.extend({
        group: z.enum(["placed", "placing"]),
        search: name.optional(),
        following,
        cursor: cursor(leaderboardCursor),
        limit: pageSize(50),
      }),
    )
    .query(async ({ ctx, input }) => listLeaderboard(ctx.runtime, await ctx.viewer(), input)),

  ownPlace: memberProcedure.input(board).query(({ ctx, input }) => findOwnPlace(ctx.runtime, ctx.player, input)),

  ladders: publicProcedure.query(({ ctx }) => laddersInUse(ctx.runtime)),

  isRecounting: publicProcedure.query(({ ctx }) => isRecounting(ctx.runtime)),

  period: publicProcedure
    .input(board.extend({ by: z.enum(periods) }))
    .query(({ ctx, input }) => viewPeriod(ctx.runtime, input)),

  records: publicProcedure
    .input(z.object({ ladder, following }))
    .query(async ({ ctx, input }) => recordsOfLadder(ctx.runtime, await ctx.viewer(), input)),

  recordsOf: publicProcedure
    .input(byUsername.extend({ ladder }))
    .query(({ ctx, input }) => recordsOfPlayer(ctx.runtime, input.username, input.ladder)),

  afterMatch: memberProcedure.input(byId).query(({ ctx, input }) => placeAfterMatch(ctx.runtime, ctx.player, input.id)),
};
