import type { Viewer } from "@/server/core/users/session";
import { openEventQueue } from "@/server/runtime/event-queue";
import type { Runtime } from "@/server/runtime/runtime";
import { currentOffers, type Offer } from "./offer";

/** Only a safety net for a lost event. */
const recheckMs = 60_000;

export async function* watchOffers(
  runtime: Runtime,
  viewer: Viewer,
  signal: AbortSignal | undefined,
): AsyncGenerator<Offer[]> {
  const events = openEventQueue(runtime.bus, `invitations:${viewer.id}`, signal);
  try {
    let last = "";
    while (!signal?.aborted) {
      const offers = await currentOffers(runtime, viewer);
      const current = JSON.stringify(offers);
      if (current !== last) yield offers;
      last = current;
      await events.next(Math.min(recheckMs, ...offers.map(({ expiresAt }) => Date.parse(expiresAt) - runtime.now())));
    }
  } finally {
    events.close();
  }
}
