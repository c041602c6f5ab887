import { z } from "zod";
import { cell } from "@/server/core/procedures/inputs";
import { playerProcedure, publicProcedure } from "@/server/core/procedures/trpc";
import { branch } from "@/server/features/reviews/what-if";
import { parseDate } from "@/server/runtime/calendar";
import { fireAtDaily } from "./attempt";
import { getDaily } from "./get-daily";
import { reviewAttempt } from "./review-attempt";
import { listDays, scoresOfDay } from "./scores";
import { whatIfInAttempt } from "./what-if";

/** An operation gets the date as the number of its day. */
const date = z.iso.date("must be a date, such as 2027-01-31").transform(parseDate);
const byDate = z.object({ date });

export const dailyProcedures = {
  get: publicProcedure
    .input(byDate.partial().optional())
    .query(async ({ ctx, input }) => getDaily(ctx.runtime, await ctx.viewer(), input?.date)),

  fire: playerProcedure
    .input(byDate.extend({ cell, index: z.int().min(0) }))
    .mutation(({ ctx, input: { date: day, ...shot } }) => fireAtDaily(ctx.runtime, ctx.player.id, { day, ...shot })),

  scores: playerProcedure.input(byDate).query(({ ctx, input }) => scoresOfDay(ctx.runtime, ctx.player.id, input.date)),

  review: playerProcedure
    .input(byDate)
    .query(({ ctx, input }) => reviewAttempt(ctx.runtime, { userId: ctx.player.id, day: input.date }, ctx.address)),

  whatIf: playerProcedure
    .input(byDate.extend(branch.shape))
    .query(({ ctx, input: { date: day, ...shots } }) =>
      whatIfInAttempt(ctx.runtime, { userId: ctx.player.id, day, ...shots }, ctx.address),
    ),

  week: publicProcedure
    .input(byDate)
    .query(async ({ ctx, input }) => listDays(ctx.runtime, await ctx.viewer(), input.date)),
};
