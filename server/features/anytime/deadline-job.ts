import { eq } from "drizzle-orm";
import { matches } from "@/db/schema/matches";
import { progressOf } from "@/engine/rules/hunts";
import { opponentOf, seats } from "@/engine/rules/seat";
import { notify } from "@/server/core/inbox/notify";
import { changeMatch, lagAllowanceMs } from "@/server/core/matches/change-match";
import { readMatches } from "@/server/core/matches/read-matches";
import { type Job, scheduleJob } from "@/server/runtime/jobs";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { inTransaction } from "@/server/runtime/transaction";
import { reminderAt } from "./limits";

/** How long before the deadline the players are reminded. Null once they have been. */
type Watch = { remindBeforeMs: number | null };

/** One job follows a match to its end. The look for overdue live matches leaves anytime ones out, since they can be many. */
export const deadlineJob: Job<Watch> = {
  kind: "anytime-deadline",
  timeLimitMs: 30_000,
  // A match must end, however long the database is unwell.
  mostTries: 10_000,
  atOnce: 2,
  async run(runtime, { key: id, input: { remindBeforeMs } }) {
    // A change that changes nothing still ends a match whose time has run out.
    await changeMatch(runtime, id, ({ match }) => match);
    await inTransaction(runtime, async (tx) => {
      // The lock keeps a reminder from replacing the result of a match that ends just now.
      await tx.select({ id: matches.id }).from(matches).where(eq(matches.id, id)).for("no key update");
      const [stored] = await readMatches(tx, [id]);
      if (stored?.match.phase !== "hunting") return;
      const { match, holders } = stored;
      // Downtime moves the deadline on, so the job may have come early.
      if (remindBeforeMs !== null && runtime.now() < match.dueAt - remindBeforeMs) {
        return scheduleJob(runtime, tx, deadlineJob, {
          key: id,
          input: { remindBeforeMs },
          dueAt: match.dueAt - remindBeforeMs,
        });
      }
      if (remindBeforeMs !== null) {
        const late = seats.filter((seat) => progressOf(match.terms.rules, match.hunts[seat]) !== "finished");
        await notify(
          runtime,
          tx,
          late.map((seat) => ({
            userId: holders[seat].id,
            kind: "timeIsShort",
            aboutId: holders[opponentOf(seat)].id,
            path: `/match/${id}`,
            urgentUntil: match.dueAt,
          })),
        );
      }
      await scheduleJob(runtime, tx, deadlineJob, {
        key: id,
        input: { remindBeforeMs: null },
        dueAt: match.dueAt + lagAllowanceMs,
      });
    });
  },
};

/** For a match that starts now. */
export function scheduleReminder(runtime: Runtime, tx: Transaction, matchId: string): Promise<void> {
  const { anytimeMs } = runtime.config;
  const remindAfterMs = Math.round(anytimeMs * reminderAt);
  return scheduleJob(runtime, tx, deadlineJob, {
    key: matchId,
    input: { remindBeforeMs: anytimeMs - remindAfterMs },
    dueAt: runtime.now() + remindAfterMs,
  });
}
