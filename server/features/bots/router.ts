import { z } from "zod";
import { byUsername } from "@/server/core/procedures/inputs";
import { limited, memberProcedure, publicProcedure } from "@/server/core/procedures/trpc";
import { newUsername } from "@/server/features/accounts/inputs";
import type { Limit } from "@/server/runtime/limits";
import { listOnlineBots, listOwnBots } from "./list-bots";
import { createBot, deleteBot, renewToken } from "./own-bots";
import { botRefusals } from "./refusals";

/** A name is never given out twice, so making and deleting bots could use up many. */
const newBotLimit: Limit = {
  name: "bot",
  points: 30,
  seconds: 3600,
  isShared: true,
  refusal: botRefusals.botsTooOften,
};

export const botProcedures = {
  create: memberProcedure
    .use(limited(newBotLimit, "player"))
    .input(z.object({ username: newUsername }))
    .mutation(({ ctx, input }) => createBot(ctx.runtime, ctx.player, input.username)),

  renewToken: memberProcedure
    .input(byUsername)
    .mutation(({ ctx, input }) => renewToken(ctx.runtime, ctx.player, input.username)),

  delete: memberProcedure
    .input(byUsername)
    .mutation(({ ctx, input }) => deleteBot(ctx.runtime, ctx.player, input.username)),

  mine: memberProcedure.query(({ ctx }) => listOwnBots(ctx.runtime, ctx.player.id)),

  online: publicProcedure.query(({ ctx }) => listOnlineBots(ctx.runtime)),
};
