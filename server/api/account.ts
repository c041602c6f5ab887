import { z } from "zod";
import { register } from "../accounts/register";
import { signOutEverywhere } from "../accounts/session";
import { newPassword, newUsername } from "./inputs";
import { playerProcedure, publicProcedure, router } from "./trpc";

export const accountRouter = router({
  register: publicProcedure
    .input(z.object({ username: newUsername, password: newPassword }))
    .mutation(({ ctx, input }) => register(ctx.runtime, input)),

  me: publicProcedure.query(({ ctx }) => ctx.viewer()),

  signOutEverywhere: playerProcedure.mutation(({ ctx }) => signOutEverywhere(ctx.runtime, ctx.player)),
});
