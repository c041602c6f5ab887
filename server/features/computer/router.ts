import { z } from "zod";
import { levelNames } from "@/engine/computer/levels";
import { byId, clockName, name, ruleSetName } from "@/server/core/procedures/inputs";
import { limited, playerOrBotProcedure, publicProcedure } from "@/server/core/procedures/trpc";
import type { Limit } from "@/server/runtime/limits";
import { whatNemesisKnew } from "./nemesis";
import { playComputer } from "./play-computer";
import { computerRefusals } from "./refusals";
import { resumableMatch } from "./resumable-match";

export const computerLimit: Limit = {
  name: "computer",
  points: 60,
  seconds: 600,
  isShared: true,
  refusal: computerRefusals.matchesTooOften,
};

export const computerProcedures = {
  playComputer: playerOrBotProcedure
    .use(limited(computerLimit, "player"))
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

  whatNemesisKnew: publicProcedure
    .input(byId)
    .query(async ({ ctx, input }) => whatNemesisKnew(ctx.runtime, await ctx.viewer(), input.id, ctx.language)),
  resumable: playerOrBotProcedure.query(({ ctx }) => resumableMatch(ctx.runtime, ctx.player)),
};
