import { isDeepStrictEqual } from "node:util";
import { accountForDowntime } from "@/server/core/matches/downtime";
import type { Viewer } from "@/server/core/users/session";
import { inTurn } from "@/server/runtime/in-turn";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { inTransaction } from "@/server/runtime/transaction";
import { giveDowntimeBack } from "./deadlines";
import { catchUpEvent, nextAlarm } from "./lifecycle";
import { setFinalRanks } from "./places";
import { saveEvent } from "./save-event";
import { announceTournament, setAlarm } from "./schedule-step";
import type { StoredEvent } from "./stored-event";
import { arenaEnd, lockEvent, momentOf, unlessRemoved } from "./stored-event";

/** Changes the event in memory, or throws a `Refusal`. */
export type EventChange = (event: StoredEvent, tx: Transaction) => Promise<void> | void;

/** The one way to change a tournament. Under its lock it makes the change, does what is then due, and stores what differs. */
export function changeEvent(runtime: Runtime, id: string, change?: EventChange): Promise<StoredEvent> {
  return changeEventAsStaff(runtime, id, change && ((event, tx) => change(unlessRemoved(event), tx)));
}

/** For a change that a player asks for. They hold one place in the queue, so that a flood of calls delays only their own. */
export function changeEventFor(
  runtime: Runtime,
  viewer: Viewer,
  id: string,
  change: EventChange,
): Promise<StoredEvent> {
  return inTurn(runtime, `tournament-caller:${viewer.id}`, () => changeEvent(runtime, id, change));
}

/** As `changeEvent`, also for a tournament that staff have removed. */
export function changeEventAsStaff(runtime: Runtime, id: string, change?: EventChange): Promise<StoredEvent> {
  return inTurn(runtime, `tournament:${id}`, async () => {
    await accountForDowntime(runtime);
    const moment = momentOf(runtime);
    return inTransaction(runtime, async (tx) => {
      const before = await lockEvent(tx, id, moment);
      const event = structuredClone(before);
      const { row, now } = event;
      giveDowntimeBack(event);
      await change?.(event, tx);
      const standsStill = row.removedAt !== null;
      if (!standsStill) await catchUpEvent(runtime, tx, event);
      if (row.state === "finished" && !isDeepStrictEqual(event, before)) await setFinalRanks(tx, event);
      // An arena's time running out is news too, though it changes no row.
      const isTimeUp = row.state === "running" && now >= (arenaEnd(row) ?? Number.POSITIVE_INFINITY);
      if ((await saveEvent(tx, before, event)) || isTimeUp) announceTournament(runtime, tx, id);
      await setAlarm(runtime, tx, id, standsStill ? null : nextAlarm(event));
      return event;
    });
  });
}
