import { constants } from "node:os";

/** Unlike a signal's own ending of the process, an exit runs the listeners that clean up. */
export function exitOnSignals(farewell?: () => Promise<unknown>): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, async () => {
      await farewell?.();
      process.exit(128 + constants.signals[signal]);
    });
  }
}
