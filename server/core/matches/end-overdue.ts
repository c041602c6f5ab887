import { and, isNull, sql } from "drizzle-orm";
import { isLiveRow, matches } from "@/db/schema/matches";
import { identifiedUntil } from "@/server/runtime/arrivals";
import type { Runtime } from "@/server/runtime/runtime";
import { changeMatch, lagAllowanceMs } from "./change-match";
import { accountForDowntime } from "./downtime";
import { recentFailure } from "./failures";

/** Any process may do this, and several at once: the version guard lets a match end only once. */
export async function endOverdueMatches(runtime: Runtime): Promise<void> {
  const downtimeMs = await accountForDowntime(runtime);
  const deadline = sql`${matches.dueAt} + (${downtimeMs} - ${matches.downtimeMs}) * interval '1 millisecond'`;
  const isOverdue = sql`${deadline} <= ${sql.param(identifiedUntil(runtime) - lagAllowanceMs, matches.dueAt)}`;
  const due = await runtime.movesDb
    .select({ id: matches.id })
    .from(matches)
    .where(and(isLiveRow, isOverdue, isNull(matches.computerDueAt)))
    .orderBy(matches.dueAt)
    .limit(500)
    .prepare("overdue")
    .execute();
  for (const { id } of due) {
    // Skips a match whose last change failed: its clock is stopped, and retrying would log an error twice a second.
    if (recentFailure(runtime, id)) continue;
    await changeMatch(runtime, id, ({ match }) => match).catch((err: unknown) => {
      runtime.log.error({ err, matchId: id }, "Could not end an overdue match");
    });
  }
}
