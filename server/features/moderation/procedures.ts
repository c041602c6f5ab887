import { z } from "zod";
import { playerOrBotProcedure } from "@/server/core/procedures/trpc";
import { requireStaff } from "@/server/core/users/staff";
import { why } from "./inputs";
import { moderationRefusals } from "./refusals";

export const staffProcedure = playerOrBotProcedure.use(async ({ ctx, next }) =>
  next({ ctx: { staff: await requireStaff(ctx.runtime.db, ctx.player.id) } }),
);

export const adminProcedure = staffProcedure.use(({ ctx, next }) => {
  if (ctx.staff.role !== "admin") throw moderationRefusals.adminsOnly();
  return next();
});

/** For an action, which needs a reason. */
export const actionProcedure = staffProcedure
  .input(z.object({ why }))
  .use(({ ctx, input, next }) => next({ ctx: { request: { by: ctx.staff, why: input.why } } }));
