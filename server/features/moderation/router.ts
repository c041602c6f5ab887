import { z } from "zod";
import { byUsername, cursor, name, nickname } from "@/server/core/procedures/inputs";
import { limited, memberProcedure } from "@/server/core/procedures/trpc";
import { newUsername } from "@/server/features/accounts/inputs";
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
import { actionProcedure, adminProcedure, staffProcedure } from "./procedures";
import { listLog } from "./read-log";
import { makeRecoveryLink } from "./recover-account";
import { moderationRefusals } from "./refusals";
import { createReport, setReportsClosed } from "./reports";
import { undo } from "./undo";

const reportLimit: Limit = {
  name: "report",
  points: 60,
  seconds: 3600,
  isShared: true,
  refusal: moderationRefusals.reportsTooOften,
};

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
