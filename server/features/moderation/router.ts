import { z } from "zod";
import { byId, byUsername, cursor, name, nickname } from "@/server/core/procedures/inputs";
import { limited, memberProcedure, playerOrBotProcedure } from "@/server/core/procedures/trpc";
import { requireStaff } from "@/server/core/users/staff";
import { newUsername } from "@/server/features/accounts/inputs";
import { tournamentName } from "@/server/features/tournaments/inputs";
import { refusal } from "@/server/refusals/refusal";
import type { Limit } from "@/server/runtime/limits";
import { requireUser } from "./act";
import { ban, endOfBan, unban } from "./bans";
import { changeSettings, currentSettings } from "./change-settings";
import { findPlayers } from "./find-players";
import { banDays, newReport, role, serial, serialPattern, settingsChange, why } from "./inputs";
import { countOpenReports, listClosedReports, listOpenReports, reportCursor } from "./list-reports";
import { replaceNickname } from "./nicknames";
import { overview } from "./overview";
import { giveRole, rename, setOffLadders, warn } from "./player-actions";
import { playerFile } from "./player-file";
import { listLog } from "./read-log";
import { makeRecoveryLink } from "./recover-account";
import { createReport, setReportsClosed } from "./reports";
import { renameTournament, setEntrantRemoved, setTournamentRemoved, tournamentFile } from "./tournament-actions";
import { undo } from "./undo";

const reportLimit: Limit = { thing: "report", points: 60, seconds: 3600, isShared: true };

const staffProcedure = playerOrBotProcedure.use(async ({ ctx, next }) =>
  next({ ctx: { staff: await requireStaff(ctx.runtime.db, ctx.player.id) } }),
);

const adminProcedure = staffProcedure.use(({ ctx, next }) => {
  if (ctx.staff.role !== "admin") throw refusal("adminsOnly");
  return next();
});

/** For an action, which needs a reason. */
const actionProcedure = staffProcedure
  .input(z.object({ why }))
  .use(({ ctx, input, next }) => next({ ctx: { request: { by: ctx.staff, why: input.why } } }));

const playerActionProcedure = actionProcedure
  .input(byUsername)
  .use(async ({ ctx, input, next }) => next({ ctx: { user: await requireUser(ctx.runtime.db, input.username) } }));

export const reportProcedures = {
  create: memberProcedure
    .use(limited(reportLimit, "player"))
    .input(newReport)
    .mutation(({ ctx, input }) => createReport(ctx.runtime, ctx.player, input)),
};

export const adminProcedures = {
  overview: staffProcedure.query(({ ctx }) => overview(ctx.runtime, ctx.address)),

  reports: staffProcedure
    .input(z.object({ cursor: cursor(reportCursor), closed: z.boolean().optional() }).prefault({}))
    .query(({ ctx, input }) =>
      (input.closed ? listClosedReports : listOpenReports)(ctx.runtime, ctx.staff, input.cursor),
    ),

  openReportCount: staffProcedure.query(({ ctx }) => countOpenReports(ctx.runtime, ctx.staff)),

  players: staffProcedure
    .input(z.object({ search: name.default("") }).prefault({}))
    .query(({ ctx, input }) => findPlayers(ctx.runtime, input.search.trim().normalize())),

  player: staffProcedure
    .input(byUsername)
    .query(({ ctx, input }) => playerFile(ctx.runtime, ctx.staff, input.username)),

  tournament: staffProcedure.input(byId).query(({ ctx, input }) => tournamentFile(ctx.runtime, input.id)),

  log: staffProcedure
    .input(z.object({ cursor: cursor(serialPattern) }).prefault({}))
    .query(({ ctx, input }) => listLog(ctx.runtime, ctx.staff, input.cursor)),

  warn: playerActionProcedure.mutation(({ ctx }) => warn(ctx.runtime, ctx.request, ctx.user.id)),

  rename: playerActionProcedure
    .input(z.object({ newName: newUsername }))
    .mutation(({ ctx, input }) => rename(ctx.runtime, ctx.request, ctx.user.id, input.newName)),

  replaceNickname: playerActionProcedure
    .input(z.object({ from: nickname, to: nickname.nullable() }))
    .mutation(({ ctx, input }) => replaceNickname(ctx.runtime, ctx.request, ctx.user, input.from, input.to)),

  ban: playerActionProcedure
    .input(z.object({ days: banDays.nullish() }))
    .mutation(({ ctx, input }) => ban(ctx.runtime, ctx.request, ctx.user.id, endOfBan(ctx.runtime, input.days))),

  unban: playerActionProcedure.mutation(({ ctx }) => unban(ctx.runtime, ctx.request, ctx.user.id)),

  unlist: playerActionProcedure.mutation(({ ctx }) => setOffLadders(ctx.runtime, ctx.request, ctx.user.id, true)),

  relist: playerActionProcedure.mutation(({ ctx }) => setOffLadders(ctx.runtime, ctx.request, ctx.user.id, false)),

  recoveryLink: playerActionProcedure.mutation(({ ctx }) => makeRecoveryLink(ctx.runtime, ctx.request, ctx.user)),

  closeReports: playerActionProcedure
    .input(z.object({ ids: z.array(serial).min(1).max(100) }))
    .mutation(({ ctx, input }) => setReportsClosed(ctx.runtime, ctx.request, ctx.user.id, input.ids, true)),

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

  undo: actionProcedure
    .input(z.object({ id: serial }))
    .mutation(({ ctx, input }) => undo(ctx.runtime, ctx.request, input.id)),

  role: adminProcedure.input(byUsername.extend({ role, why })).mutation(async ({ ctx, input }) => {
    const { id } = await requireUser(ctx.runtime.db, input.username);
    await giveRole(ctx.runtime, { by: ctx.staff, why: input.why }, id, input.role);
  }),

  currentSettings: adminProcedure.query(({ ctx }) => currentSettings(ctx.runtime)),

  settings: adminProcedure
    .input(settingsChange)
    .mutation(({ ctx, input }) => changeSettings(ctx.runtime, { by: ctx.staff, why: input.why }, input.wanted)),
};
