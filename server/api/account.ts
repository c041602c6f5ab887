import { z } from "zod";
import { changePassword, recoverAccount, renewRecoveryCode } from "../accounts/change-secrets";
import { deleteAccount } from "../accounts/delete-account";
import { exportAccount } from "../accounts/export-account";
import { chooseName, signInMethods } from "../accounts/identities";
import { register } from "../accounts/register";
import { endSessions } from "../accounts/session";
import { name, newPassword, newUsername, typedPassword } from "./inputs";
import { limited, memberProcedure, playerProcedure, publicProcedure, router } from "./trpc";

/** For what needs the password again. */
const ownerProcedure = memberProcedure
  .input(z.object({ password: typedPassword }))
  .use(({ ctx, input, next }) =>
    next({ ctx: { confirmation: { viewer: ctx.player, address: ctx.address, password: input.password } } }),
  );

export const accountRouter = router({
  register: publicProcedure
    .use(limited("signUp", "address"))
    .input(z.object({ username: newUsername, password: newPassword }))
    .mutation(({ ctx, input }) => register(ctx.runtime, input)),

  chooseName: playerProcedure
    .use(limited("signUp", "address"))
    .input(z.object({ username: newUsername }))
    .mutation(({ ctx, input }) => chooseName(ctx.runtime, ctx.player, input.username)),

  recover: publicProcedure
    .input(z.object({ username: name, code: name, newPassword }))
    .mutation(({ ctx, input }) => recoverAccount(ctx.runtime, { ...input, address: ctx.address })),

  me: publicProcedure.query(({ ctx }) => ctx.viewer()),

  signInMethods: playerProcedure.query(({ ctx }) => signInMethods(ctx.runtime, ctx.player)),

  signOutEverywhere: playerProcedure.mutation(async ({ ctx }) => void (await endSessions(ctx.runtime, ctx.player.id))),

  export: memberProcedure
    .use(limited("download", "address"))
    .query(({ ctx }) => exportAccount(ctx.runtime, ctx.player)),

  changePassword: ownerProcedure
    .input(z.object({ newPassword }))
    .mutation(({ ctx, input }) => changePassword(ctx.runtime, ctx.confirmation, input.newPassword)),

  renewRecoveryCode: ownerProcedure.mutation(({ ctx }) => renewRecoveryCode(ctx.runtime, ctx.confirmation)),

  delete: ownerProcedure.mutation(({ ctx }) => deleteAccount(ctx.runtime, ctx.confirmation)),
});
