import { and, eq, inArray, isNotNull, isNull } from "drizzle-orm";
import { type reportKinds, reports } from "@/db/schema/moderation";
import { opponentOf } from "@/engine/rules/seat";
import { notify } from "@/server/core/inbox/notify";
import { loadMatch } from "@/server/core/matches/load-match";
import { seatOf } from "@/server/core/matches/stored-match";
import { lockUsers } from "@/server/core/users/lock-users";
import type { Viewer } from "@/server/core/users/session";
import { readTournament } from "@/server/features/tournaments/stored-tournament";
import { refusal } from "@/server/refusals/refusal";
import type { Runtime } from "@/server/runtime/runtime";
import { inTransaction } from "@/server/runtime/transaction";
import { actOn, requireUser, type StaffRequest } from "./act";

/** With no `username`, it is about the author's opponent in the match, or the tournament's organiser. */
export type NewReport = {
  username?: string;
  kind: (typeof reportKinds)[number];
  text: string;
  matchId?: string;
  tournamentId?: string;
};

const mostOpen = 10;

async function reportedId(
  runtime: Runtime,
  viewer: Viewer,
  { username, matchId, tournamentId }: NewReport,
): Promise<string> {
  const match = matchId === undefined ? null : await loadMatch(runtime, matchId);
  const stored = tournamentId === undefined ? null : await readTournament(runtime, tournamentId);
  const ownSeat = match && seatOf(match, viewer.id);
  const opponent = match && ownSeat !== null ? match.holders[opponentOf(ownSeat)] : null;
  const named = username ?? stored?.row.organiserId ?? (opponent?.kind === "computer" ? null : opponent?.id);
  if (typeof named !== "string") throw refusal("reportNeedsPlayer");

  const { id } = await requireUser(runtime.db, named);
  if (id === viewer.id) throw refusal("reportSelf");
  if (match && seatOf(match, id) === null) throw refusal("reportOfOtherMatch");
  if (stored && stored.row.organiserId !== id) throw refusal("reportOfOtherTournament");
  return id;
}

export async function createReport(runtime: Runtime, viewer: Viewer, report: NewReport): Promise<{ id: string }> {
  const userId = await reportedId(runtime, viewer, report);
  const { kind, text, matchId, tournamentId } = report;
  return inTransaction(runtime, async (tx) => {
    const locked = await lockUsers(tx, [viewer.id, userId]);
    if (locked.filter((user) => user.kind !== "deleted").length < 2) throw refusal("noSuchPlayer");
    if ((await tx.$count(reports, and(eq(reports.authorId, viewer.id), isNull(reports.closedAt)))) >= mostOpen)
      throw refusal("tooManyReports", { most: mostOpen });
    const [made] = await tx
      .insert(reports)
      .values({ authorId: viewer.id, userId, kind, text, matchId, tournamentId, createdAt: runtime.now() })
      .returning({ id: reports.id });
    return { id: String(made?.id) };
  });
}

/** For reports about one player. Each author is told that theirs was looked at, and not what came of it. */
export function setReportsClosed(
  runtime: Runtime,
  request: StaffRequest,
  userId: string,
  wanted: readonly number[],
  isClosed: boolean,
): Promise<void> {
  return actOn(runtime, request, userId, async (tx) => {
    const changed = await tx
      .update(reports)
      .set({ closedAt: isClosed ? runtime.now() : null })
      .where(
        and(eq(reports.userId, userId), inArray(reports.id, wanted), (isClosed ? isNull : isNotNull)(reports.closedAt)),
      )
      .returning({ id: reports.id, authorId: reports.authorId });
    if (changed.length === 0) throw refusal("reportsChanged");
    // An undo keeps the ids of the line that it takes back, by which the log knows the two for one subject.
    const ids =
      request.undoes === undefined ? changed.map(({ id }) => id).sort((one, other) => one - other) : [...wanted];
    if (!isClosed) return { change: { action: "reopen-reports", ids } };

    const authors = new Set(changed.map(({ authorId }) => authorId).filter((id) => id !== request.by?.id));
    const thanks = {
      kind: "reportClosed",
      aboutId: userId,
      path: "/about#house-rules",
      topic: `report ${userId}`,
    } as const;
    await notify(
      runtime,
      tx,
      [...authors].map((authorId) => ({ ...thanks, userId: authorId })),
    );
    return { change: { action: "close-reports", ids } };
  });
}
