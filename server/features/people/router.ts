import { z } from "zod";
import { byUsername } from "@/server/core/procedures/inputs";
import { memberProcedure } from "@/server/core/procedures/trpc";
import { listFollowed, setFollow } from "./follows";
import { listPeople } from "./list-people";
import { hidesPresence, setHidesPresence } from "./presence";

const on = z.boolean();

export const peopleProcedures = {
  follow: memberProcedure
    .input(byUsername.extend({ on }))
    .mutation(({ ctx, input }) => setFollow(ctx.runtime, ctx.player, input)),

  following: memberProcedure.query(({ ctx }) => listFollowed(ctx.runtime, ctx.player.id)),

  people: memberProcedure.query(({ ctx }) => listPeople(ctx.runtime, ctx.player)),

  hidesPresence: memberProcedure.query(({ ctx }) => hidesPresence(ctx.runtime, ctx.player.id)),

  hidePresence: memberProcedure
    .input(z.object({ on }))
    .mutation(({ ctx, input }) => setHidesPresence(ctx.runtime, ctx.player.id, input.on)),
};
