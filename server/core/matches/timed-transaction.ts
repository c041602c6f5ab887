import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { inTransaction } from "@/server/runtime/transaction";
import { accountForDowntime, knownDowntimeMs } from "./downtime";

/** The time, with the site's total downtime at that time. If they were read apart, a stall between would count as play. */
export type Moment = { now: number; downtimeMs: number };

/** `moment` is from just before it began. */
export type TimedTransaction = Transaction & { moment: Moment };

export function momentOf(runtime: Runtime): Moment {
  return { now: runtime.now(), downtimeMs: knownDowntimeMs(runtime) };
}

/**
 * A transaction that may start clocks. The site's downtime is brought up to date first, since that cannot be written from
 * inside one. Otherwise a clock started just after an outage would be given the whole outage as extra time.
 */
export async function inTimedTransaction<Value>(
  runtime: Runtime,
  work: (tx: TimedTransaction) => Promise<Value>,
): Promise<Value> {
  await accountForDowntime(runtime);
  const moment = momentOf(runtime);
  return inTransaction(runtime, (tx) => work(Object.assign(tx, { moment })));
}
