import { z } from "zod";
import { phraseNames } from "@/engine/chat/phrases";
import { byId } from "@/server/core/procedures/inputs";
import { playerProcedure } from "@/server/core/procedures/trpc";
import { say } from "./say";

export const chatProcedures = {
  say: playerProcedure
    .input(byId.extend({ phrase: z.enum(phraseNames) }))
    .mutation(({ ctx, input }) => say(ctx.runtime, ctx.player, input)),
};
