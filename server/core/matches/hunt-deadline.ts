import { and, eq, inArray, sql } from "drizzle-orm";
import { matches } from "@/db/schema/matches";
import { progressOf } from "@/engine/rules/hunts";
import type { Seat } from "@/engine/rules/seat";
import { opponentOf, seats } from "@/engine/rules/seat";
import type { NewNotice } from "@/server/core/inbox/notify";
import { notify } from "@/server/core/inbox/notify";
import { cancelJob, type Job, scheduleJob } from "@/server/runtime/jobs";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { inTransaction } from "@/server/runtime/transaction";
import { changeMatch, lagAllowanceMs } from "./change-match";
import type { NewMatch } from "./create-matches";
import type { EndedMatch } from "./hooks";
import { huntNotices } from "./notices";
import { readMatches } from "./read-matches";
import type { StoredMatch } from "./stored-match";

/** The share of a match's time after which whoever still has to hunt is reminded. */
const reminderAt = 0.8;

/** How long before the deadline the players are reminded. Null once they have been. */
type Watch = { remindBeforeMs: number | null };

/** One job follows a match to its end. The look for overdue live matches leaves anytime ones out, since they can be many. */
export const huntDeadlineJob: Job<Watch> = {
  kind: "anytime-deadline",
  timeLimitMs: 30_000,
  // Retried almost without limit, since the match must end however long the database is down.
  mostTries: 10_000,
  atOnce: 2,
  async run(runtime, { key: id, input: { remindBeforeMs } }) {
    // `changeMatch` ends a match whose time has run out, even when the command does nothing.
    await changeMatch(runtime, id, ({ match }) => match);
    await inTransaction(runtime, async (tx) => {
      // The lock keeps a reminder from replacing the result of a match that ends just now.
      await tx.select({ id: matches.id }).from(matches).where(eq(matches.id, id)).for("no key update");
      const [stored] = await readMatches(tx, [id]);
      if (stored?.match.phase !== "hunting") return;
      const { match, holders } = stored;
      // Downtime moves the deadline on, so the job may have come early.
      if (remindBeforeMs !== null && runtime.now() < match.dueAt - remindBeforeMs) {
        return scheduleJob(runtime, tx, huntDeadlineJob, {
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
            ...huntNotices.timeIsShort(),
            aboutId: holders[opponentOf(seat)].id,
            path: `/match/${id}`,
            urgentUntil: match.dueAt,
          })),
        );
      }
      await scheduleJob(runtime, tx, huntDeadlineJob, {
        key: id,
        input: { remindBeforeMs: null },
        dueAt: match.dueAt + lagAllowanceMs,
      });
    });
  },
};

/** For a match that has just been made. A live one needs nothing. */
export async function watchHuntDeadline(
  runtime: Runtime,
  tx: Transaction,
  { id, match, createdAt }: NewMatch,
): Promise<void> {
  if (match.phase !== "hunting") return;
  await watchFrom(runtime, tx, id, createdAt, match.dueAt);
}

function watchFrom(runtime: Runtime, tx: Transaction, id: string, now: number, deadline: number): Promise<void> {
  const dueAt = now + Math.round((deadline - now) * reminderAt);
  return scheduleJob(runtime, tx, huntDeadlineJob, { key: id, input: { remindBeforeMs: deadline - dueAt }, dueAt });
}

/** Gives more time to those of these anytime matches that are still running. Their players will be reminded again. */
export async function extendHunts(runtime: Runtime, tx: Transaction, ids: string[], ms: number): Promise<void> {
  const extended = await tx
    .update(matches)
    .set({
      dueAt: sql`${matches.dueAt} + ${ms}::bigint * interval '1 millisecond'`,
      version: sql`${matches.version} + 1`,
    })
    .where(and(inArray(matches.id, ids), eq(matches.phase, "hunting")))
    .returning({ id: matches.id, version: matches.version, dueAt: matches.dueAt });
  for (const { id, version, dueAt } of extended) {
    await watchFrom(runtime, tx, id, runtime.now(), dueAt ?? runtime.now());
    tx.afterCommit(() => runtime.bus.publish(`match:${id}`, { type: "changed", version }));
  }
}

/** Stops watching an anytime match that has ended, and tells both players. */
export async function closeHunts(runtime: Runtime, tx: Transaction, { stored }: EndedMatch): Promise<void> {
  if (!stored.match.hunts) return;
  await cancelJob(tx, huntDeadlineJob, stored.id);
  await notify(
    runtime,
    tx,
    seats.map((seat) => resultNotice(stored, seat)),
  );
}

function resultNotice({ id, match, holders }: StoredMatch, seat: Seat): NewNotice {
  const { id: userId, rating } = holders[seat];
  const addressed = { userId, aboutId: holders[opponentOf(seat)].id, path: `/match/${id}` };
  if (match.phase !== "finished") return { ...addressed, ...huntNotices.anytimeCalledOff() };
  const ratingChange = rating && rating.after !== null ? rating.after - rating.before : null;
  return { ...addressed, ...huntNotices.anytimeResult({ won: match.outcome.winner === seat, ratingChange }) };
}
