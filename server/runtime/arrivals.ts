// Calls that have arrived, but whose caller is not known yet. One of them may be a move that was made in time.

import { perRuntime } from "./per-runtime";
import type { Runtime } from "./runtime";

/** In the order of arrival. */
const waitingOf = perRuntime(() => new Set<{ receivedAt: number }>());

export async function identifyCaller<Caller>(
  runtime: Runtime,
  identify: () => Promise<Caller>,
): Promise<{ caller: Caller; receivedAt: number }> {
  const call = { receivedAt: runtime.now() };
  waitingOf(runtime).add(call);
  try {
    return { ...call, caller: await identify() };
  } finally {
    waitingOf(runtime).delete(call);
  }
}

/** Every call that arrived before this time has been passed on. */
export function identifiedUntil(runtime: Runtime): number {
  const [oldest] = waitingOf(runtime);
  return oldest?.receivedAt ?? runtime.now();
}
