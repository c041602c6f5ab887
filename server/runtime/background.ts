import { startChores } from "./chores";
import type { Feature } from "./feature";
import { openJobRunner } from "./job-runner";
import type { Runtime } from "./runtime";

/** Starts the features' chores and jobs. Returns the function that stops them and waits for them. */
export function startBackgroundWork(runtime: Runtime, features: readonly Feature[]): () => Promise<void> {
  const runner = openJobRunner(
    runtime,
    features.flatMap(({ jobs }) => jobs ?? []),
  );
  const stopChores = startChores(runtime, [
    { name: "jobs", everyMs: 1000, run: runner.tick },
    ...features.flatMap(({ chores }) => chores ?? []),
  ]);
  return async () => {
    await stopChores();
    await runner.stop();
  };
}
