// One kind of job moves a tournament on, under two keys: one for a step at once, and one for its alarm. A match's end
// only schedules a step, because it must not wait for the tournament's lock while it holds its players' locks. If the
// two shared a key, setting the alarm could postpone that step.

import type { Topic } from "@/server/runtime/bus";
import { cancelJob, type JobKind, scheduleJob } from "@/server/runtime/jobs";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";

export const stepKind = { kind: "tournament-step" } satisfies JobKind;

export function askForStep(runtime: Runtime, tx: Transaction, id: string): Promise<void> {
  return scheduleJob(runtime, tx, stepKind, { key: id, input: { id } });
}

/** Only for whoever holds the tournament's lock, or has just made it. Null takes the alarm away. */
export function setAlarm(runtime: Runtime, tx: Transaction, id: string, dueAt: number | null): Promise<void> {
  const key = `${id} alarm`;
  return dueAt === null
    ? cancelJob(tx, stepKind, key)
    : scheduleJob(runtime, tx, stepKind, { key, input: { id }, dueAt });
}

/** Tells of a change to someone who has entered a tournament, such as a ban, which raises no tournament's version. */
export const playersTopic = "tournaments:players";

export function tournamentTopic(id: string): Topic {
  return `tournament:${id}`;
}

export function announceTournament({ bus }: Runtime, tx: Transaction, id: string): void {
  tx.afterCommit(() => bus.publish(tournamentTopic(id)));
}
