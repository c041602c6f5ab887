import { z } from "zod";
import { playerProcedure } from "@/server/core/procedures/trpc";
import { idPattern } from "@/server/runtime/id";
import { listInbox, markRead, shownNotices, watchInbox } from "./read-inbox";

export const inboxProcedures = {
  list: playerProcedure.query(({ ctx }) => listInbox(ctx.runtime, ctx.player, ctx.language)),

  watch: playerProcedure.subscription(({ ctx, signal }) => watchInbox(ctx.runtime, ctx.player, ctx.language, signal)),

  markRead: playerProcedure
    .input(z.object({ ids: z.array(z.string().regex(idPattern)).min(1).max(shownNotices) }))
    .mutation(({ ctx, input }) => markRead(ctx.runtime, ctx.player, input.ids)),
};
