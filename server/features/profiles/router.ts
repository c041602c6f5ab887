import { z } from "zod";
import { byUsername, name } from "@/server/core/procedures/inputs";
import { memberProcedure, publicProcedure } from "@/server/core/procedures/trpc";
import { blockPlayer, listBlocked, unblockPlayer } from "@/server/core/users/blocks";
import { requireMember } from "@/server/core/users/find-member";
import { getAccuracy } from "./accuracy";
import { getCareer } from "./career";
import { getProfile } from "./profile";
import { getStrengths } from "./strength";
import { suggestNames } from "./suggest-names";

export const playerProcedures = {
  get: publicProcedure.input(byUsername).query(({ ctx, input }) => getProfile(ctx.runtime, input.username)),

  currentName: publicProcedure
    .input(byUsername)
    .query(async ({ ctx, input }) => (await requireMember(ctx.runtime.db, input.username)).username),

  career: publicProcedure
    .input(byUsername)
    .query(async ({ ctx, input }) => getCareer(ctx.runtime, await ctx.viewer(), input.username)),

  accuracy: publicProcedure
    .input(byUsername)
    .query(async ({ ctx, input }) => getAccuracy(ctx.runtime, await ctx.viewer(), input.username)),

  strength: publicProcedure
    .input(byUsername)
    .query(async ({ ctx, input }) => getStrengths(ctx.runtime, await ctx.viewer(), input.username)),

  suggest: publicProcedure
    .input(z.object({ text: name }))
    .query(({ ctx, input }) => suggestNames(ctx.runtime, input.text)),

  block: memberProcedure
    .input(byUsername)
    .mutation(({ ctx, input }) => blockPlayer(ctx.runtime, ctx.player, input.username)),

  unblock: memberProcedure
    .input(byUsername)
    .mutation(({ ctx, input }) => unblockPlayer(ctx.runtime, ctx.player, input.username)),

  blocked: memberProcedure.query(({ ctx }) => listBlocked(ctx.runtime, ctx.player)),
};
