import { isRunning, resign } from "@/engine/rules/match";
import { unwrap } from "@/engine/rules/result";
import type { Pair } from "@/engine/tournament/event";
import { changeMatch } from "@/server/core/matches/change-match";
import type { Job } from "@/server/runtime/jobs";
import type { Runtime } from "@/server/runtime/runtime";
import { changeEvent } from "./change-event";
import { isRoundDue, matchesToResign } from "./lifecycle";
import { addPairings, pairRound } from "./pair-round";
import { stepKind } from "./schedule-step";
import type { StoredEvent } from "./stored-event";
import { activeIn } from "./stored-event";

/** Does everything that is due. Any process may, and several at once: pairs are stored only if what they were made from still holds. */
export async function stepEvent(runtime: Runtime, id: string): Promise<StoredEvent> {
  const event = await changeEvent(runtime, id);
  const abandoned = matchesToResign(event);
  for (const { matchId, seat } of abandoned)
    await changeMatch(runtime, matchId, ({ match }) => (isRunning(match) ? unwrap(resign(match, seat)) : match));
  if (!isRoundDue(event.row, runtime.now())) return abandoned.length > 0 ? changeEvent(runtime, id) : event;

  const pairs = await pairRound(runtime, event);
  if (pairs.length === 0) return event;
  return changeEvent(runtime, id, (current) => {
    if (isRoundDue(current.row, runtime.now()) && stillFits(pairs, event, current))
      addPairings(current, pairs, runtime.now());
  });
}

/** If not, the alarm that is set for the round brings another try. */
function stillFits(pairs: readonly Pair[], madeFrom: StoredEvent, current: StoredEvent): boolean {
  if (current.pairings.length !== madeFrom.pairings.length) return false;
  const active = new Set(activeIn(current).map(({ number }) => number));
  if (current.row.format === "arena")
    return pairs.every((pair) => pair.every((number) => number !== null && active.has(number)));
  const basisOf = (event: StoredEvent): string =>
    JSON.stringify([activeIn(event).map(({ number }) => number), event.pairings.map(({ winner }) => winner)]);
  return basisOf(current) === basisOf(madeFrom);
}

export const stepJob: Job<{ id: string }> = {
  ...stepKind,
  timeLimitMs: 60_000,
  // A tournament must go on, however long the database is unwell.
  mostTries: 10_000,
  atOnce: 4,
  run: async (runtime, { input }) => void (await stepEvent(runtime, input.id)),
};
