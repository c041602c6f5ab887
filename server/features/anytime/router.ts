import { z } from "zod";
import { huntInMatch } from "@/server/core/matches/play";
import { byId, fleet, name, ruleSetName, shotInMatch } from "@/server/core/procedures/inputs";
import { limited, playerProcedure, publicProcedure } from "@/server/core/procedures/trpc";
import { refusal } from "@/server/refusals/refusal";
import { declineFleet, withdrawFleet } from "./close-fleet";
import { leaveFleet } from "./leave-fleet";
import { fleetLimit } from "./limits";
import { listAnytime } from "./list-anytime";
import { takeById, takeFromPool } from "./take-fleet";
import { getFleet } from "./waiting-fleet";

export const anytimeProcedures = {
  leave: playerProcedure
    .use(limited(fleetLimit, "player"))
    .input(
      z.object({
        rules: ruleSetName,
        fleet,
        for: z.enum(["pool", "link", "player"]),
        to: name.optional(),
        rematchOf: name.optional(),
        ranked: z.boolean().optional(),
      }),
    )
    .mutation(({ ctx, input }) => leaveFleet(ctx.runtime, ctx.player, input)),

  take: playerProcedure
    .input(z.object({ id: name.optional(), rules: ruleSetName.optional(), fleet }))
    .mutation(({ ctx, input }) => {
      if (input.id !== undefined) return takeById(ctx.runtime, ctx.player, input.id, input.fleet);
      if (input.rules === undefined) throw refusal("takeNeedsFleetOrRules");
      return takeFromPool(ctx.runtime, ctx.player, input.rules, input.fleet);
    }),

  withdraw: playerProcedure.input(byId).mutation(({ ctx, input }) => withdrawFleet(ctx.runtime, ctx.player, input.id)),

  decline: playerProcedure.input(byId).mutation(({ ctx, input }) => declineFleet(ctx.runtime, ctx.player, input.id)),

  get: publicProcedure.input(byId).query(async ({ ctx, input }) => getFleet(ctx.runtime, await ctx.viewer(), input.id)),

  list: playerProcedure.query(({ ctx }) => listAnytime(ctx.runtime, ctx.player)),
};

export const huntProcedures = {
  hunt: playerProcedure.input(shotInMatch).mutation(({ ctx, input }) => huntInMatch(ctx.runtime, ctx, input)),
};
