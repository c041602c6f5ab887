import { and, eq, inArray, isNotNull, isNull } from "drizzle-orm";
import { type reportKinds, reports } from "@/db/schema/moderation";
import { opponentOf } from "@/engine/rules/seat";
import { notify } from "@/server/core/inbox/notify";
import { loadMatch } from "@/server/core/matches/load-match";
import { seatOf } from "@/server/core/matches/stored-match";
import { lockUsers } from "@/server/core/users/lock-users";
import { userRefusals } from "@/server/core/users/refusals";
import type { Viewer } from "@/server/core/users/session";
import type { Runtime } from "@/server/runtime/runtime";
import { inTransaction } from "@/server/runtime/transaction";
import { actOn, requireUser } from "./act";
import type { ModeratedThing, StaffRequest, ThingKind } from "./hooks";
import { moderatedThings } from "./hooks";
import { moderationNotices } from "./notices";
import { moderationRefusals } from "./refusals";

/** With no `username`, it is about the author's opponent in the match, or the owner of the thing whose id it gives. */
export type NewReport = {
  username?: string;
  kind: (typeof reportKinds)[number];
  text: string;
  matchId?: string;
} & { [Kind in ThingKind as `${Kind}Id`]?: string };

type NamedThing = ModeratedThing & { id: string };

const mostOpen = 10;

async function reportedId(
  runtime: Runtime,
  viewer: Viewer,
  { username, matchId }: NewReport,
  thing: NamedThing | undefined,
): Promise<string> {
  const match = matchId === undefined ? null : await loadMatch(runtime, matchId);
  const ownerId = await thing?.ownerOf(runtime, thing.id);
  const ownSeat = match && seatOf(match, viewer.id);
  const opponent = match && ownSeat !== null ? match.holders[opponentOf(ownSeat)] : null;
  const named = username ?? ownerId ?? (opponent?.kind === "computer" ? null : opponent?.id);
  if (typeof named !== "string") throw moderationRefusals.reportNeedsPlayer();

  const { id } = await requireUser(runtime.db, named);
  if (id === viewer.id) throw moderationRefusals.reportSelf();
  if (match && seatOf(match, id) === null) throw moderationRefusals.reportOfOtherMatch();
  if (thing && ownerId !== id) throw thing.otherOwner();
  return id;
}

export async function createReport(runtime: Runtime, viewer: Viewer, report: NewReport): Promise<{ id: string }> {
  const [thing] = moderatedThings.handlers(runtime).flatMap((one) => {
    const id = report[`${one.kind}Id`];
    return id === undefined ? [] : { ...one, id };
  });
  const userId = await reportedId(runtime, viewer, report, thing);
  const { kind, text, matchId } = report;
  return inTransaction(runtime, async (tx) => {
    const locked = await lockUsers(tx, [viewer.id, userId]);
    if (locked.filter((user) => user.kind !== "deleted").length < 2) throw userRefusals.noSuchPlayer();
    if ((await tx.$count(reports, and(eq(reports.authorId, viewer.id), isNull(reports.closedAt)))) >= mostOpen)
      throw moderationRefusals.tooManyReports({ most: mostOpen });
    const [made] = await tx
      .insert(reports)
      .values({
        authorId: viewer.id,
        userId,
        kind,
        text,
        matchId,
        thingKind: thing?.kind,
        thingId: thing?.id,
        createdAt: runtime.now(),
      })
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
    if (changed.length === 0) throw moderationRefusals.reportsChanged();
    // An undo reuses the report ids, so that the log links both entries.
    const ids =
      request.undoes === undefined ? changed.map(({ id }) => id).sort((one, other) => one - other) : [...wanted];
    if (!isClosed) return { change: { action: "reopen-reports", ids } };

    const authors = new Set(changed.map(({ authorId }) => authorId).filter((id) => id !== request.by?.id));
    const thanks = {
      ...moderationNotices.reportClosed(),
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
