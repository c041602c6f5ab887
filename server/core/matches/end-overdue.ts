import { and, isNull, lte } from "drizzle-orm";
import { matches } from "@/db/schema/matches";
import type { Runtime } from "@/server/runtime/runtime";
import { changeMatch } from "./change-match";
import { accountForDowntime } from "./downtime";

/** Any process may do this, and several at once: the version guard lets a match end only once. */
export async function endOverdueMatches(runtime: Runtime): Promise<void> {
  await accountForDowntime(runtime);
  const due = await runtime.db
    .select({ id: matches.id })
    .from(matches)
    .where(and(isNull(matches.endedAt), lte(matches.dueAt, runtime.now()), isNull(matches.computerDueAt)))
    .orderBy(matches.dueAt)
    .limit(500)
    .prepare("overdue")
    .execute();
  for (const { id } of due) {
    await changeMatch(runtime, id, ({ match }) => match).catch((err: unknown) => {
      runtime.log.error({ err, matchId: id }, "Could not end an overdue match");
    });
  }
}
