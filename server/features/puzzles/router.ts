import { z } from "zod";
import { usualRules } from "@/engine/rules/rule-set";
import { themes } from "@/engine/training/themes";
import { byId, cell, rankedRuleSetName } from "@/server/core/procedures/inputs";
import { limited, personProcedure, publicProcedure } from "@/server/core/procedures/trpc";
import type { Limit } from "@/server/runtime/limits";
import { answerPuzzle } from "./answer-puzzle";
import { getPuzzle, nextPuzzle } from "./next-puzzle";
import { puzzleRefusals } from "./refusals";

/** Answers use puzzles up, and so set how fast new ones are made. */
const answerLimit: Limit = {
  name: "puzzle",
  points: 300,
  seconds: 600,
  isShared: false,
  refusal: puzzleRefusals.answersTooOften,
};

export const puzzleProcedures = {
  next: personProcedure
    .input(z.object({ rules: rankedRuleSetName.default(usualRules), theme: z.enum(themes).optional() }).prefault({}))
    .query(async ({ ctx, input }) => nextPuzzle(ctx.runtime, await ctx.viewer(), input)),

  get: publicProcedure
    .input(byId)
    .query(async ({ ctx, input }) => getPuzzle(ctx.runtime, await ctx.viewer(), input.id)),

  answer: personProcedure
    .use(limited(answerLimit, "player"))
    .input(byId.extend({ cell }))
    .mutation(async ({ ctx, input }) => answerPuzzle(ctx.runtime, await ctx.viewer(), input, ctx.language)),
};
