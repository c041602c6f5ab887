import { z } from "zod";
import { endings } from "@/engine/rules/match";
import { byId, calendarDate, cursor, name, pageSize, ruleSetName } from "@/server/core/procedures/inputs";
import { limited, memberProcedure, playerProcedure, publicProcedure } from "@/server/core/procedures/trpc";
import { trafficLimits } from "@/server/runtime/limits";
import { isBookmarked, setBookmark } from "./bookmarks";
import { exampleRecord } from "./example";
import { exportMatch, exportPlayer } from "./export-records";
import { replayCursor } from "./find-replays";
import { lastResult, listReplays } from "./list-replays";

const filters = z.object({
  player: name.optional(),
  opponent: name.optional(),
  from: calendarDate.optional(),
  to: calendarDate.optional(),
  bookmarked: z.boolean().optional(),
  rules: ruleSetName.optional(),
  result: z.enum(["won", "lost", ...endings]).optional(),
  against: z.enum(["people", "computer", "bots"]).optional(),
  order: z.enum(["newest", "oldest", "rating"]).optional(),
  cursor: cursor(replayCursor),
  limit: pageSize(20),
});

export const replayProcedures = {
  list: publicProcedure
    .input(filters.prefault({}))
    .query(async ({ ctx, input }) => listReplays(ctx.runtime, await ctx.viewer(), input)),

  bookmark: memberProcedure
    .input(byId.extend({ on: z.boolean() }))
    .mutation(({ ctx, input }) => setBookmark(ctx.runtime, ctx.player, input)),

  isBookmarked: memberProcedure.input(byId).query(({ ctx, input }) => isBookmarked(ctx.runtime, ctx.player, input.id)),

  export: publicProcedure.input(byId).query(({ ctx, input }) => exportMatch(ctx.runtime, input.id)),

  exportAll: publicProcedure
    .use(limited(trafficLimits.download, "address"))
    .input(z.object({ player: name, cursor: cursor(replayCursor) }))
    .query(async ({ ctx, input }) => exportPlayer(ctx.runtime, await ctx.viewer(), input)),

  example: publicProcedure.query(({ ctx }) => exampleRecord(ctx.runtime)),
};

export const lastResultProcedure = playerProcedure.query(({ ctx }) => lastResult(ctx.runtime, ctx.player));
