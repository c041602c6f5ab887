import { z } from "zod";
import { listReplays, replayCursor } from "../replays/list-replays";
import { cursor, name, pageSize } from "./inputs";
import { publicProcedure, router } from "./trpc";

export const replayRouter = router({
  list: publicProcedure
    .input(z.object({ player: name.optional(), cursor: cursor(replayCursor), limit: pageSize(20) }).prefault({}))
    .query(({ ctx, input }) => listReplays(ctx.runtime, input)),
});
