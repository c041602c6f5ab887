import { accountForDowntime } from "@/server/core/matches/downtime";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { inTransaction } from "@/server/runtime/transaction";
import { catchUpEvent, nextAlarm } from "./lifecycle";
import { saveEvent } from "./save-event";
import { announceTournament, setAlarm } from "./schedule-step";
import type { StoredEvent } from "./stored-event";
import { arenaEnd, lockEvent, unlessRemoved } from "./stored-event";

/** Changes the event in memory, or throws a `Refusal`. */
export type EventChange = (event: StoredEvent, tx: Transaction) => Promise<void> | void;

/** The one way to change a tournament. Under its lock it makes the change, does what is then due, and stores what differs. */
export function changeEvent(runtime: Runtime, id: string, change?: EventChange): Promise<StoredEvent> {
  return changeEventAsStaff(runtime, id, change && ((event, tx) => change(unlessRemoved(event), tx)));
}

/** The same, also for a tournament that staff have removed. */
export async function changeEventAsStaff(runtime: Runtime, id: string, change?: EventChange): Promise<StoredEvent> {
  await accountForDowntime(runtime);
  return inTransaction(runtime, async (tx) => {
    const before = await lockEvent(tx, id);
    const event = structuredClone(before);
    await change?.(event, tx);
    const standsStill = event.row.removedAt !== null;
    if (!standsStill) await catchUpEvent(runtime, tx, event);
    // An arena's time running out is news too, though it changes no row.
    const isTimeUp =
      event.row.state === "running" && runtime.now() >= (arenaEnd(event.row) ?? Number.POSITIVE_INFINITY);
    if ((await saveEvent(tx, before, event)) || isTimeUp) announceTournament(runtime, tx, id);
    await setAlarm(runtime, tx, id, standsStill ? null : nextAlarm(event, runtime.now()));
    return event;
  });
}
