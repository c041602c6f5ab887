import { z } from "zod";
import { ruleSetName } from "@/server/core/procedures/inputs";
import { memberProcedure, playerProcedure, publicProcedure } from "@/server/core/procedures/trpc";
import { lobbyOverview } from "./overview";
import { endSearch, startSearch } from "./search";
import { lobbyStatus, watchLobby } from "./status";

export const lobbyProcedures = {
  join: memberProcedure
    .input(z.object({ rules: z.array(ruleSetName).min(1).max(20), newOpponent: z.boolean().optional() }))
    .mutation(async ({ ctx, input }) => {
      await startSearch(ctx.runtime, ctx.player, input);
      return lobbyStatus(ctx.runtime, ctx.player);
    }),

  leave: playerProcedure.mutation(async ({ ctx }) => {
    await endSearch(ctx.runtime, ctx.player);
    return lobbyStatus(ctx.runtime, ctx.player);
  }),

  status: playerProcedure.query(({ ctx }) => lobbyStatus(ctx.runtime, ctx.player)),

  watch: playerProcedure.subscription(({ ctx, signal }) => watchLobby(ctx.runtime, ctx.player, signal)),

  overview: publicProcedure.query(({ ctx }) => lobbyOverview(ctx.runtime)),
};
