import { z } from "zod";
import { getProfile } from "../ratings/profile";
import { name } from "./inputs";
import { publicProcedure, router } from "./trpc";

export const playerRouter = router({
  get: publicProcedure
    .input(z.object({ username: name }))
    .query(({ ctx, input }) => getProfile(ctx.runtime, input.username)),
});
