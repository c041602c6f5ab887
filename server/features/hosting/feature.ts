import type { Chore } from "@/server/runtime/chores";
import type { Feature } from "@/server/runtime/feature";
import { dailyBackupJob, startDailyBackups } from "./daily-backups";
import { vacuum, warnOfLowSpace } from "./upkeep";

function onEmbeddedDatabase(run: Chore["run"]): Chore["run"] {
  return async (runtime) => {
    if (!runtime.config.databaseUrl) await run(runtime);
  };
}

export const hosting = {
  jobs: [dailyBackupJob],
  chores: [
    { name: "vacuum", everyMs: 5 * 60_000, run: onEmbeddedDatabase(vacuum) },
    { name: "backups", everyMs: 60 * 60_000, run: startDailyBackups },
    { name: "disk space", everyMs: 10_000, run: onEmbeddedDatabase(warnOfLowSpace) },
  ],
} satisfies Feature;
