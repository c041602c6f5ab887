import { publicProcedure } from "@/server/core/procedures/trpc";
import { aboutSite, viewSite, watchSite } from "./view-site";

export const siteProcedures = {
  get: publicProcedure.query(({ ctx }) => viewSite(ctx.runtime)),

  watch: publicProcedure.subscription(({ ctx, signal }) => watchSite(ctx.runtime, "site", signal)),

  about: publicProcedure.query(({ ctx }) => aboutSite(ctx.runtime)),
};
