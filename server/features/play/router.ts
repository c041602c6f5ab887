import { abortMatch, fireInMatch, placeInMatch, resignMatch } from "@/server/core/matches/play";
import { getMatch } from "@/server/core/matches/view";
import { watchMatch } from "@/server/core/matches/watch-match";
import { byId, fleet, shotInMatch } from "@/server/core/procedures/inputs";
import { playerProcedure, publicProcedure } from "@/server/core/procedures/trpc";

export const matchProcedures = {
  get: publicProcedure.input(byId).query(async ({ ctx, input }) => getMatch(ctx.runtime, await ctx.viewer(), input.id)),

  watch: publicProcedure
    .input(byId)
    .subscription(async ({ ctx, input, signal }) => watchMatch(ctx.runtime, await ctx.viewer(), input.id, signal)),

  place: playerProcedure
    .input(byId.extend({ fleet }))
    .mutation(({ ctx, input }) => placeInMatch(ctx.runtime, ctx.player, input)),

  fire: playerProcedure.input(shotInMatch).mutation(({ ctx, input }) => fireInMatch(ctx.runtime, ctx.player, input)),

  abort: playerProcedure.input(byId).mutation(({ ctx, input }) => abortMatch(ctx.runtime, ctx.player, input.id)),

  resign: playerProcedure.input(byId).mutation(({ ctx, input }) => resignMatch(ctx.runtime, ctx.player, input.id)),
};
