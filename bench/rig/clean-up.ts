const steps: (() => unknown)[] = [];

/** For whatever must not outlive the run. The last to be added goes first. */
export function atExit(step: () => unknown): void {
  steps.push(step);
}

export async function cleanUp(): Promise<void> {
  for (let step = steps.pop(); step; step = steps.pop()) await Promise.resolve().then(step).catch(console.error);
}

/** Runs a whole benchmark, and cleans up however it ends. */
export async function runAndExit(main: () => Promise<unknown>): Promise<never> {
  const interrupted = new Promise((_, reject) => {
    for (const signal of ["SIGINT", "SIGTERM", "uncaughtException"]) process.on(signal, reject);
  });
  await Promise.race([main(), interrupted]).catch((error: unknown) => {
    console.error(error);
    process.exitCode = 1;
  });
  await cleanUp();
  process.exit();
}
