import { z } from "zod";
import { acceptInvitation } from "../invitations/accept";
import { closeInvitation } from "../invitations/close";
import { invite } from "../invitations/invite";
import { getOffer } from "../invitations/offer";
import { askForRematch } from "../invitations/rematch";
import { watchOffers } from "../invitations/watch-offers";
import { byId, clockName, name, ruleSetName } from "./inputs";
import { limited, playerProcedure, publicProcedure, router } from "./trpc";

export const invitationRouter = router({
  create: playerProcedure
    .use(limited("invitation", "player"))
    .input(z.object({ rules: ruleSetName, ranked: z.boolean(), clock: clockName, to: name.optional() }))
    .mutation(({ ctx, input }) => invite(ctx.runtime, ctx.player, input)),

  rematch: playerProcedure
    .use(limited("invitation", "player"))
    .input(z.object({ matchId: name }))
    .mutation(({ ctx, input }) => askForRematch(ctx.runtime, ctx.player, input.matchId)),

  get: publicProcedure.input(byId).query(async ({ ctx, input }) => getOffer(ctx.runtime, await ctx.viewer(), input.id)),

  watch: playerProcedure.subscription(({ ctx, signal }) => watchOffers(ctx.runtime, ctx.player, signal)),

  accept: playerProcedure.input(byId).mutation(({ ctx, input }) => acceptInvitation(ctx.runtime, ctx.player, input.id)),

  // Whoever has an open link could take its seat, so declining it needs no session.
  decline: publicProcedure
    .input(byId)
    .mutation(async ({ ctx, input }) => closeInvitation(ctx.runtime, await ctx.viewer(), input.id, "declined")),

  withdraw: playerProcedure
    .input(byId)
    .mutation(({ ctx, input }) => closeInvitation(ctx.runtime, ctx.player, input.id, "withdrawn")),
});
