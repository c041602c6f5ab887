import { usualRules } from "@/engine/rules/rule-set";
import { byUsername, ruleSetName } from "@/server/core/procedures/inputs";
import { publicProcedure } from "@/server/core/procedures/trpc";
import type { Feature } from "@/server/runtime/feature";
import { scoutPlayer } from "./scout";

const habits = publicProcedure
  .input(byUsername.extend({ rules: ruleSetName.default(usualRules) }))
  .query(({ ctx, input }) => scoutPlayer(ctx.runtime, input, ctx.language));

export const scouting = { procedures: { player: { habits } } } satisfies Feature;
