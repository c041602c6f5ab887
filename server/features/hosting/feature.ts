import type { Chore } from "@/server/runtime/chores";
import type { Feature } from "@/server/runtime/feature";
import { keepDailyBackups, vacuum } from "./upkeep";

function onEmbeddedDatabase(run: Chore["run"]): Chore["run"] {
  return async (runtime) => {
    if (!runtime.config.databaseUrl) await run(runtime);
  };
}

export const hosting = {
  chores: [
    { name: "vacuum", everyMs: 5 * 60_000, run: onEmbeddedDatabase(vacuum) },
    { name: "backups", everyMs: 10 * 60_000, run: onEmbeddedDatabase(keepDailyBackups) },
  ],
} satisfies Feature;
