import { z } from "zod";
import { levelNames } from "@/engine/bots/levels";
import { playComputer } from "../computer/play-computer";
import { resumableMatch } from "../computer/resumable-match";
import { lobbyOverview } from "../lobby/overview";
import { endSearch, startSearch } from "../lobby/search";
import { lobbyStatus, watchLobby } from "../lobby/status";
import { clockName, name, ruleSetName } from "./inputs";
import { limited, memberProcedure, playerProcedure, publicProcedure, router } from "./trpc";

export const lobbyRouter = router({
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

  playComputer: playerProcedure
    .use(limited("computer", "player"))
    .input(
      z.object({
        level: z.enum(levelNames),
        rules: ruleSetName,
        ranked: z.boolean(),
        clock: clockName,
        rematchOf: name.optional(),
      }),
    )
    .mutation(({ ctx, input }) => playComputer(ctx.runtime, ctx.player, input)),

  resumable: playerProcedure.query(({ ctx }) => resumableMatch(ctx.runtime, ctx.player)),

  overview: publicProcedure.query(({ ctx }) => lobbyOverview(ctx.runtime)),
});
