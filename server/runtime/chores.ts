import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Runtime } from "./runtime";

/** Work that every process repeats. It must be safe to run on several at once, and to miss a turn. */
export type Chore = { name: string; everyMs: number; run(runtime: Runtime): Promise<void> };

/** Returns the function that stops the chores and waits for them. */
export function startChores(runtime: Runtime, chores: readonly Chore[]): () => Promise<void> {
  const stop = new AbortController();
  // Each chore waits on this one signal, and past ten Node would warn of a leak.
  setMaxListeners(chores.length, stop.signal);
  const loops = chores.map((chore) => repeat(runtime, chore, stop.signal));
  return async () => {
    stop.abort();
    await Promise.all(loops);
  };
}

async function repeat(runtime: Runtime, { name, everyMs, run }: Chore, signal: AbortSignal): Promise<void> {
  let isFailing = false;
  while (!signal.aborted) {
    try {
      await run(runtime);
      if (isFailing) runtime.log.info({ chore: name }, "Background work has resumed");
      isFailing = false;
    } catch (err) {
      if (!isFailing) runtime.log.error({ err, chore: name }, "Background work failed, and will be tried again");
      isFailing = true;
    }
    await sleep(everyMs, undefined, { signal }).catch(() => {});
  }
}
