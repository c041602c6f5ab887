import { z } from "zod";
import { gameLimitBytes } from "@/engine/record/game";
import { byId } from "@/server/core/procedures/inputs";
import { publicProcedure } from "@/server/core/procedures/trpc";
import { reviewMatch } from "./review-match";
import { reviewRecord } from "./review-record";

export const reviewProcedures = {
  review: publicProcedure
    .input(byId)
    .query(async ({ ctx, input }) =>
      reviewMatch(ctx.runtime, input.id, { viewer: await ctx.viewer(), address: ctx.address }),
    ),

  // A mutation only because a record is too long for an address.
  reviewRecord: publicProcedure
    .input(z.object({ text: z.string().max(gameLimitBytes) }))
    .mutation(({ ctx, input }) => reviewRecord(ctx.runtime, input.text, ctx.address)),
};
