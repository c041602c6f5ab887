import { and, desc, eq, inArray, type SQL } from "drizzle-orm";
import { instantText } from "@/db/schema/columns";
import { ladderRecords } from "@/db/schema/leaderboards";
import type { Ladder, RecordKind } from "@/engine/ladder";
import { recordKinds } from "@/engine/ladder";
import { requireMember } from "@/server/core/users/find-member";
import type { Viewer } from "@/server/core/users/session";
import { requireAccount } from "@/server/core/users/session";
import { circleOf } from "@/server/features/people/follows";
import type { Runtime } from "@/server/runtime/runtime";
import { isListable, usernameOf } from "./board";

/** `value` is in shots, wins or rating points, by its kind. */
export type LadderRecord = { kind: RecordKind; value: number; username: string; matchId: string; at: string };

const holdersShown = 3;

/** The best few of each kind, one for a player, and the earliest first among equals. */
export async function recordsOfLadder(
  runtime: Runtime,
  viewer: Viewer | null,
  { ladder, following }: { ladder: Ladder; following?: boolean },
): Promise<LadderRecord[]> {
  const circle = following && (await circleOf(runtime.db, requireAccount(viewer).id));
  const among = and(
    isListable(runtime, ladder, ladderRecords.userId),
    circle ? inArray(ladderRecords.userId, circle) : undefined,
  );
  const ofKind = (kind: RecordKind): Promise<LadderRecord[]> =>
    readRecords(runtime, ladder, and(eq(ladderRecords.kind, kind), among), holdersShown);
  return (await Promise.all(recordKinds.map(ofKind))).flat();
}

/** A banned player has none to show. */
export async function recordsOfPlayer(runtime: Runtime, username: string, ladder: Ladder): Promise<LadderRecord[]> {
  const { id, bannedAt } = await requireMember(runtime.db, username);
  if (bannedAt !== null) return [];
  const own = await readRecords(runtime, ladder, eq(ladderRecords.userId, id), recordKinds.length);
  return recordKinds.flatMap((kind) => own.filter((record) => record.kind === kind));
}

async function readRecords(
  { db }: Runtime,
  ladder: Ladder,
  where: SQL | undefined,
  limit: number,
): Promise<LadderRecord[]> {
  const { userId, kind, merit, matchId, setAt } = ladderRecords;
  const rows = await db
    .select({ kind, merit, matchId, setAt, username: usernameOf(userId) })
    .from(ladderRecords)
    .where(and(eq(ladderRecords.ladder, ladder), where))
    .orderBy(desc(merit), setAt)
    .limit(limit)
    .prepare("records")
    .execute();
  return rows.map(({ merit: stored, setAt: at, ...row }) => ({
    ...row,
    value: row.kind === "hunt" ? -stored : stored,
    at: instantText(at),
  }));
}
