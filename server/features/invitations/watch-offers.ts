import type { Viewer } from "@/server/core/users/session";
import type { Runtime } from "@/server/runtime/runtime";
import { watchValue } from "@/server/runtime/watch-value";
import type { Offer } from "./offer";
import { currentOffers } from "./offer";

/** Only a safety net for a lost event. */
const recheckMs = 60_000;

export function watchOffers(
  runtime: Runtime,
  viewer: Viewer,
  signal: AbortSignal | undefined,
): AsyncGenerator<Offer[]> {
  return watchValue(runtime, `invitations:${viewer.id}`, signal, {
    read: () => currentOffers(runtime, viewer),
    rereadAfterMs: (offers) =>
      Math.min(recheckMs, ...offers.map(({ expiresAt }) => Date.parse(expiresAt) - runtime.now())),
  });
}
