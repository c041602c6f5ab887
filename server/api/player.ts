import { blockPlayer, listBlocked, unblockPlayer } from "../invitations/blocks";
import { getCareer } from "../ratings/career";
import { getProfile } from "../ratings/profile";
import { byUsername } from "./inputs";
import { memberProcedure, publicProcedure, router } from "./trpc";

export const playerRouter = router({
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
});
