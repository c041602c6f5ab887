import { z } from "zod";
import { gameLimitBytes } from "@/engine/record/game";
import { byId } from "@/server/core/procedures/inputs";
import { publicProcedure } from "@/server/core/procedures/trpc";
import { reviewMatch } from "./review-match";
import { reviewRecord } from "./review-record";
import { branch, whatIfInMatch, whatIfInRecord } from "./what-if";

const record = z.object({ text: z.string().max(gameLimitBytes) });

export const reviewProcedures = {
  review: publicProcedure
    .input(byId)
    .query(async ({ ctx, input }) =>
      reviewMatch(ctx.runtime, input.id, { viewer: await ctx.viewer(), address: ctx.address }),
    ),

  // A mutation only because a record is too long for an address, as is `whatIfRecord`.
  reviewRecord: publicProcedure
    .input(record)
    .mutation(({ ctx, input }) => reviewRecord(ctx.runtime, input.text, ctx.address)),

  whatIf: publicProcedure
    .input(byId.extend(branch.shape))
    .query(({ ctx, input }) => whatIfInMatch(ctx.runtime, input, ctx.address)),

  whatIfRecord: publicProcedure
    .input(record.extend(branch.shape))
    .mutation(({ ctx, input }) => whatIfInRecord(ctx.runtime, input, ctx.address)),
};
