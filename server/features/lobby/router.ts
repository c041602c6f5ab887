import { z } from "zod";
import { clockNames } from "@/engine/rules/clock";
import { cursor, rankedRuleSetName } from "@/server/core/procedures/inputs";
import { memberOrBotProcedure, playerOrBotProcedure, publicProcedure } from "@/server/core/procedures/trpc";
import { controlOf } from "@/server/runtime/config";
import { liveCursor, livePage } from "./live-matches";
import { lobbyOverview } from "./overview";
import { endSearch, startSearch } from "./search";
import { lobbyStatus, watchLobby } from "./status";

export const lobbyProcedures = {
  join: memberOrBotProcedure
    .input(z.object({ rules: z.array(rankedRuleSetName).min(1).max(20), newOpponent: z.boolean().optional() }))
    .mutation(async ({ ctx, input }) => {
      await startSearch(ctx.runtime, ctx.player, input);
      return lobbyStatus(ctx.runtime, ctx.player);
    }),

  leave: playerOrBotProcedure.mutation(async ({ ctx }) => {
    await endSearch(ctx.runtime, ctx.player);
    return lobbyStatus(ctx.runtime, ctx.player);
  }),

  status: playerOrBotProcedure.query(({ ctx }) => lobbyStatus(ctx.runtime, ctx.player)),

  watch: playerOrBotProcedure.subscription(({ ctx, signal }) => watchLobby(ctx.runtime, ctx.player, signal)),

  overview: publicProcedure.query(({ ctx }) => lobbyOverview(ctx.runtime)),

  live: publicProcedure
    .input(z.object({ cursor: cursor(liveCursor), bots: z.boolean().default(false) }).prefault({}))
    .query(({ ctx, input }) => livePage(ctx.runtime, input)),

  clocks: publicProcedure.query(({ ctx }) =>
    clockNames.map((name) => ({ name, ...controlOf(ctx.runtime.config, name) })),
  ),
};
