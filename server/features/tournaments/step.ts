import type { Pair } from "@/engine/tournament/event";
import type { Job } from "@/server/runtime/jobs";
import type { Runtime } from "@/server/runtime/runtime";
import { changeEvent } from "./change-event";
import { endMatches } from "./end-matches";
import { isRoundDue, unpairedIn } from "./lifecycle";
import { addPairings, pairRound } from "./pair-round";
import { stepKind } from "./schedule-step";
import type { StoredEvent } from "./stored-event";
import { pairingCount } from "./stored-event";

/** Does everything that is due. Any process may, and several at once: pairs are stored only if what they were made from still holds. */
export async function stepEvent(runtime: Runtime, id: string): Promise<StoredEvent> {
  const event = await endMatches(runtime, await changeEvent(runtime, id));
  const pairs = isRoundDue(event) ? await pairRound(runtime, event) : [];
  if (pairs.length === 0) return event;
  return changeEvent(runtime, id, (current) => {
    if (isRoundDue(current) && stillFits(pairs, event, current)) addPairings(current, pairs);
  });
}

/** If not, the alarm that is set for the round brings another try. */
function stillFits(pairs: readonly Pair[], madeFrom: StoredEvent, current: StoredEvent): boolean {
  if (current.row.format !== "arena") return current.row.version === madeFrom.row.version;
  const free = new Set(unpairedIn(current).map(({ number }) => number));
  return (
    pairingCount(current) === pairingCount(madeFrom) &&
    pairs.every((pair) => pair.every((number) => number !== null && free.has(number)))
  );
}

export const stepJob: Job<{ id: string }> = {
  ...stepKind,
  timeLimitMs: 60_000,
  // A tournament must go on, however long the database is unwell.
  mostTries: 10_000,
  atOnce: 4,
  run: async (runtime, { input }) => void (await stepEvent(runtime, input.id)),
};
