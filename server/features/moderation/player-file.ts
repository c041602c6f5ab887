import { and, desc, eq, isNotNull } from "drizzle-orm";
import { seats } from "@/db/schema/matches";
import { reports, staffActions } from "@/db/schema/moderation";
import { readMatches } from "@/server/core/matches/read-matches";
import type { Staff } from "@/server/core/users/staff";
import { type ReplaySummary, summarize } from "@/server/features/replays/list-replays";
import type { Runtime } from "@/server/runtime/runtime";
import { belongsToStaff, requireUser } from "./act";
import { type PlayerRow, playerRowOf } from "./find-players";
import type { Thing, ThingKind } from "./hooks";
import { moderatedThings } from "./hooks";
import { type ReportRow, readReports, shownTo } from "./list-reports";
import { nicknamesOf } from "./nicknames";
import { type LogRow, readLog } from "./read-log";

/** Each list has the latest first. */
export type PlayerFile = PlayerRow & {
  /** Whether whoever is asking may act on them. */
  mayAct: boolean;
  nicknames: string[];
  matches: ReplaySummary[];
  /** What they have made, by its kind. */
  things: { [Kind in ThingKind]?: Thing[] };
  reports: ReportRow[];
  log: LogRow[];
};

export async function playerFile(runtime: Runtime, staff: Staff, nameOrId: string): Promise<PlayerFile> {
  const { db } = runtime;
  const user = await requireUser(db, nameOrId);
  const [played, things, about, log, nicknames] = await Promise.all([
    db
      .select({ id: seats.matchId })
      .from(seats)
      .where(and(eq(seats.userId, user.id), isNotNull(seats.finishedAt)))
      .orderBy(desc(seats.finishedAt))
      .limit(5),
    Promise.all(
      moderatedThings.handlers(runtime).map(async ({ kind, ownedBy }) => [kind, await ownedBy(db, user.id, 20)]),
    ),
    readReports(runtime, and(eq(reports.userId, user.id), shownTo(db, staff)), 20),
    readLog(runtime, staff, eq(staffActions.userId, user.id), 50),
    nicknamesOf(runtime, user),
  ]);
  const matches =
    played.length > 0
      ? await readMatches(
          db,
          played.map(({ id }) => id),
        )
      : [];
  return {
    ...playerRowOf(user),
    mayAct: staff.role === "admin" || !(await belongsToStaff(db, user)),
    nicknames: [...nicknames.keys()],
    matches: matches.flatMap(summarize).sort((one, other) => other.endedAt.localeCompare(one.endedAt)),
    things: Object.fromEntries(things),
    reports: about,
    log,
  };
}
