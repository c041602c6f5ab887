import { z } from "zod";
import { gameLimitBytes } from "@/engine/record/game";
import { endings } from "@/engine/rules/match";
import { exampleRecord } from "../replays/example";
import { exportMatch, exportPlayer } from "../replays/export-records";
import { replayCursor } from "../replays/find-replays";
import { listReplays } from "../replays/list-replays";
import { reviewMatch } from "../replays/review-match";
import { reviewRecord } from "../replays/review-record";
import { byId, cursor, name, pageSize, ruleSetName } from "./inputs";
import { limited, publicProcedure, router } from "./trpc";

const filters = z.object({
  player: name.optional(),
  rules: ruleSetName.optional(),
  result: z.enum(["won", "lost", ...endings]).optional(),
  against: z.enum(["people", "computer"]).optional(),
  order: z.enum(["newest", "rating"]).optional(),
  cursor: cursor(replayCursor),
  limit: pageSize(20),
});

export const replayRouter = router({
  list: publicProcedure.input(filters.prefault({})).query(({ ctx, input }) => listReplays(ctx.runtime, input)),

  export: publicProcedure.input(byId).query(({ ctx, input }) => exportMatch(ctx.runtime, input.id)),

  exportAll: publicProcedure
    .use(limited("download", "address"))
    .input(z.object({ player: name, cursor: cursor(replayCursor) }))
    .query(({ ctx, input }) => exportPlayer(ctx.runtime, input)),

  example: publicProcedure.query(({ ctx }) => exampleRecord(ctx.runtime)),

  review: publicProcedure.input(byId).query(({ ctx, input }) => reviewMatch(ctx.runtime, input.id, ctx.address)),

  // A mutation only because a record is too long for an address.
  reviewRecord: publicProcedure
    .input(z.object({ text: z.string().max(gameLimitBytes) }))
    .mutation(({ ctx, input }) => reviewRecord(ctx.runtime, input.text, ctx.address)),
});
