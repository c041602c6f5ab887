import { abortMatch, fireInMatch, fireSalvoInMatch, placeInMatch, resignMatch } from "@/server/core/matches/play";
import { getMatch } from "@/server/core/matches/view";
import { watchMatch } from "@/server/core/matches/watch-match";
import { byId, fleet, salvoInMatch, shotInMatch } from "@/server/core/procedures/inputs";
import { playerOrBotProcedure, playerProcedure, publicProcedure } from "@/server/core/procedures/trpc";

export const matchProcedures = {
  get: publicProcedure.input(byId).query(async ({ ctx, input }) => getMatch(ctx.runtime, await ctx.viewer(), input.id)),

  watch: publicProcedure
    .input(byId)
    .subscription(async ({ ctx, input, signal }) => watchMatch(ctx.runtime, await ctx.viewer(), input.id, signal)),

  place: playerOrBotProcedure
    .input(byId.extend({ fleet }))
    .mutation(({ ctx, input }) => placeInMatch(ctx.runtime, ctx, input)),

  fire: playerOrBotProcedure.input(shotInMatch).mutation(({ ctx, input }) => fireInMatch(ctx.runtime, ctx, input)),

  salvo: playerProcedure.input(salvoInMatch).mutation(({ ctx, input }) => fireSalvoInMatch(ctx.runtime, ctx, input)),
  abort: playerOrBotProcedure.input(byId).mutation(({ ctx, input }) => abortMatch(ctx.runtime, ctx, input.id)),

  resign: playerOrBotProcedure.input(byId).mutation(({ ctx, input }) => resignMatch(ctx.runtime, ctx, input.id)),
};
