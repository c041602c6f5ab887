import { and, eq, lte } from "drizzle-orm";
import { matches } from "@/db/schema/matches";
import { move } from "@/engine/rules/fire";
import type { Match } from "@/engine/rules/match";
import { unwrap } from "@/engine/rules/result";
import type { Seat } from "@/engine/rules/seat";
import { opponentOf } from "@/engine/rules/seat";
import { shotsBy } from "@/engine/rules/shot";
import { viewMatch } from "@/engine/rules/view";
import { changeMatch } from "@/server/core/matches/change-match";
import { loadMatch } from "@/server/core/matches/load-match";
import { computerDueAt } from "@/server/core/matches/match-row";
import type { StoredMatch } from "@/server/core/matches/stored-match";
import type { Runtime } from "@/server/runtime/runtime";
import { modelOfPlayer } from "./nemesis";
import type { DueMove } from "./tasks";
import { computerMoveTask, nemesisMoveTask } from "./tasks";

/** How long a turn is left to the process that took it. After a crash, the player waits this long. */
export const leaseMs = 5000;
const turnsAtOnce = 50;

/** If the computer is to fire, this process sees to it as soon as the pause is over. */
export function scheduleComputerTurn(runtime: Runtime, { id, match }: StoredMatch): void {
  const dueAt = computerDueAt(match, runtime.config.botPauseMs);
  if (dueAt !== null) runtime.timers.after(Math.max(0, dueAt - runtime.now()), () => takeTurn(runtime, id, dueAt));
}

/** Picks up the turns that no timer took: those of a process that stopped, or of a worker that crashed. */
export async function takeDueTurns(runtime: Runtime): Promise<void> {
  const now = runtime.now();
  const due = await runtime.db
    .select({ id: matches.id })
    .from(matches)
    .where(lte(matches.computerDueAt, now))
    .orderBy(matches.computerDueAt)
    .limit(turnsAtOnce)
    .prepare("due_turns")
    .execute();
  await Promise.all(
    due.map(({ id }) =>
      takeTurn(runtime, id, now).catch((err: unknown) => {
        runtime.log.error({ err, matchId: id }, "The computer could not take its turn, and will try again");
      }),
    ),
  );
}

/** The lease only saves work. Should two processes think about one turn, the version guard lets one shot through. */
async function takeTurn(runtime: Runtime, id: string, dueBy: number): Promise<void> {
  if (!(await takeLease(runtime, id, dueBy))) return;
  const stored = await loadMatch(runtime, id);
  const { match, holders } = stored;
  if (match.phase !== "battle") return;
  const seat = match.turn;
  const holder = holders[seat];
  if (holder.kind !== "computer") return;

  const index = match.shots.length;
  const due = dueOf(match, seat);
  const cells = await (holder.id === "nemesis"
    ? runtime.workers.run(nemesisMoveTask, { ...due, model: await modelOfPlayer(runtime, stored, opponentOf(seat)) })
    : runtime.workers.run(computerMoveTask, { ...due, level: holder.id }));
  await changeMatch(runtime, id, ({ match: latest }, now) => {
    const isStillDue = latest.phase === "battle" && latest.shots.length === index;
    return isStillDue ? unwrap(move(latest, { seat, cells, index }, now)) : latest;
  });
}

async function takeLease(runtime: Runtime, id: string, dueBy: number): Promise<boolean> {
  const taken = await runtime.db
    .update(matches)
    .set({ computerDueAt: runtime.now() + leaseMs })
    .where(and(eq(matches.id, id), lte(matches.computerDueAt, dueBy)))
    .returning({ id: matches.id });
  return taken.length > 0;
}

/** Built from the view, so that the computer can know nothing that a person in its seat would not. */
function dueOf(match: Match, seat: Seat): DueMove {
  const { rules, shots, salvoSize } = viewMatch(match, seat);
  return {
    position: { rules, shots: shotsBy(seat, shots).map(({ seat: _, ...report }) => report) },
    size: salvoSize ?? 1,
  };
}
