import { byUsername } from "@/server/core/procedures/inputs";
import { memberProcedure, publicProcedure } from "@/server/core/procedures/trpc";
import { blockPlayer, listBlocked, unblockPlayer } from "@/server/core/users/blocks";
import { getCareer } from "./career";
import { getProfile } from "./profile";

export const playerProcedures = {
  get: publicProcedure.input(byUsername).query(({ ctx, input }) => getProfile(ctx.runtime, input.username)),

  career: publicProcedure
    .input(byUsername)
    .query(async ({ ctx, input }) => getCareer(ctx.runtime, await ctx.viewer(), input.username)),

  block: memberProcedure
    .input(byUsername)
    .mutation(({ ctx, input }) => blockPlayer(ctx.runtime, ctx.player, input.username)),

  unblock: memberProcedure
    .input(byUsername)
    .mutation(({ ctx, input }) => unblockPlayer(ctx.runtime, ctx.player, input.username)),

  blocked: memberProcedure.query(({ ctx }) => listBlocked(ctx.runtime, ctx.player)),
};
