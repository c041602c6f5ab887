import { byId, name } from "@/server/core/procedures/inputs";
import { actionProcedure, staffProcedure } from "@/server/features/moderation/procedures";
import { tournamentName } from "./inputs";
import { renameTournament, setEntrantRemoved, setTournamentRemoved } from "./staff-actions";
import { tournamentFile } from "./staff-file";

export const staffProcedures = {
  tournament: staffProcedure.input(byId).query(({ ctx, input }) => tournamentFile(ctx.runtime, input.id)),
  renameTournament: actionProcedure
    .input(byId.extend({ name: tournamentName }))
    .mutation(({ ctx, input }) => renameTournament(ctx.runtime, ctx.request, input.id, input.name)),

  removeTournament: actionProcedure
    .input(byId)
    .mutation(({ ctx, input }) => setTournamentRemoved(ctx.runtime, ctx.request, input.id, true)),

  restoreTournament: actionProcedure
    .input(byId)
    .mutation(({ ctx, input }) => setTournamentRemoved(ctx.runtime, ctx.request, input.id, false)),

  removeEntrant: actionProcedure
    .input(byId.extend({ playerId: name }))
    .mutation(({ ctx, input }) => setEntrantRemoved(ctx.runtime, ctx.request, input, true)),

  readmitEntrant: actionProcedure
    .input(byId.extend({ playerId: name }))
    .mutation(({ ctx, input }) => setEntrantRemoved(ctx.runtime, ctx.request, input, false)),
};
