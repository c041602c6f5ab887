import { z } from "zod";
import { huntInMatch } from "@/server/core/matches/play";
import { byId, fleet, name, rankedRuleSetName, ruleSetName, shotInMatch } from "@/server/core/procedures/inputs";
import { limited, playerProcedure, publicProcedure } from "@/server/core/procedures/trpc";
import { declineFleet, withdrawFleet } from "./close-fleet";
import { checkLeave, leaveFleet } from "./leave-fleet";
import { fleetLimit } from "./limits";
import { listAnytime } from "./list-anytime";
import { poolForNewcomer } from "./pool";
import { anytimeRefusals } from "./refusals";
import { checkTake, takeById, takeFromPool, type WantedFleet } from "./take-fleet";
import { getFleet } from "./waiting-fleet";

const fleetRequest = z.object({
  rules: ruleSetName,
  for: z.enum(["pool", "link", "player"]),
  to: name.optional(),
  rematchOf: name.optional(),
  ranked: z.boolean().optional(),
});

const wantedFleet = z.object({ id: name.optional(), rules: rankedRuleSetName.optional() });

function byIdOrRules({ id, rules }: z.infer<typeof wantedFleet>): WantedFleet {
  if (id !== undefined) return { id };
  if (rules === undefined) throw anytimeRefusals.takeNeedsFleetOrRules();
  return { rules };
}

export const anytimeProcedures = {
  leave: playerProcedure
    .use(limited(fleetLimit, "player"))
    .input(fleetRequest.extend({ fleet }))
    .mutation(({ ctx, input }) => leaveFleet(ctx.runtime, ctx.player, input)),

  checkLeave: playerProcedure.input(fleetRequest).query(({ ctx, input }) => checkLeave(ctx.runtime, ctx.player, input)),

  take: playerProcedure.input(wantedFleet.extend({ fleet })).mutation(({ ctx, input }) => {
    const wanted = byIdOrRules(input);
    return "id" in wanted
      ? takeById(ctx.runtime, ctx.player, wanted.id, input.fleet)
      : takeFromPool(ctx.runtime, ctx.player, wanted.rules, input.fleet);
  }),

  checkTake: playerProcedure
    .input(wantedFleet)
    .query(({ ctx, input }) => checkTake(ctx.runtime, ctx.player, byIdOrRules(input))),

  withdraw: playerProcedure.input(byId).mutation(({ ctx, input }) => withdrawFleet(ctx.runtime, ctx.player, input.id)),

  decline: playerProcedure.input(byId).mutation(({ ctx, input }) => declineFleet(ctx.runtime, ctx.player, input.id)),

  get: publicProcedure.input(byId).query(async ({ ctx, input }) => getFleet(ctx.runtime, await ctx.viewer(), input.id)),

  pool: publicProcedure.query(({ ctx }) => poolForNewcomer(ctx.runtime)),

  list: playerProcedure.query(({ ctx }) => listAnytime(ctx.runtime, ctx.player)),
};

export const huntProcedures = {
  hunt: playerProcedure.input(shotInMatch).mutation(({ ctx, input }) => huntInMatch(ctx.runtime, ctx, input)),
};
