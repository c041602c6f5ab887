import { z } from "zod";
import { byId, clockName, name, ruleSetName } from "@/server/core/procedures/inputs";
import { limited, playerOrBotProcedure, playerProcedure, publicProcedure } from "@/server/core/procedures/trpc";
import type { Limit } from "@/server/runtime/limits";
import { acceptInvitation } from "./accept";
import { closeInvitation } from "./close";
import { invite } from "./invite";
import { currentOffers, getOffer } from "./offer";
import { invitationRefusals } from "./refusals";
import { askForRematch } from "./rematch";
import { watchOffers } from "./watch-offers";

export const invitationLimit: Limit = {
  name: "invitation",
  points: 40,
  seconds: 600,
  isShared: true,
  refusal: invitationRefusals.invitationsTooOften,
};

export const invitationProcedures = {
  create: playerProcedure
    .use(limited(invitationLimit, "player"))
    .input(z.object({ rules: ruleSetName, ranked: z.boolean(), clock: clockName, to: name.optional() }))
    .mutation(({ ctx, input }) => invite(ctx.runtime, ctx.player, input)),

  rematch: playerProcedure
    .use(limited(invitationLimit, "player"))
    .input(z.object({ matchId: name }))
    .mutation(({ ctx, input }) => askForRematch(ctx.runtime, ctx.player, input.matchId)),

  get: publicProcedure.input(byId).query(async ({ ctx, input }) => getOffer(ctx.runtime, await ctx.viewer(), input.id)),

  list: playerOrBotProcedure.query(({ ctx }) => currentOffers(ctx.runtime, ctx.player)),

  watch: playerOrBotProcedure.subscription(({ ctx, signal }) => watchOffers(ctx.runtime, ctx.player, signal)),

  accept: playerOrBotProcedure
    .input(byId)
    .mutation(({ ctx, input }) => acceptInvitation(ctx.runtime, ctx.player, input.id)),

  // Whoever has an open link could take its seat, so declining it needs no session.
  decline: publicProcedure
    .input(byId)
    .mutation(async ({ ctx, input }) => closeInvitation(ctx.runtime, await ctx.viewer(), input.id, "declined")),

  withdraw: playerProcedure
    .input(byId)
    .mutation(({ ctx, input }) => closeInvitation(ctx.runtime, ctx.player, input.id, "withdrawn")),
};
