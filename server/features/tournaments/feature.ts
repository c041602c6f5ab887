import type { Feature } from "@/server/runtime/feature";
import { announceDowntime } from "./current-view";
import { tournamentHooks } from "./hooks";
import { tournamentProcedures } from "./router";
import { stepJob } from "./step";

export const tournaments = {
  procedures: { tournament: tournamentProcedures },
  hooks: tournamentHooks,
  jobs: [stepJob],
  chores: [{ name: "tournament downtime", everyMs: 1000, run: announceDowntime }],
} satisfies Feature;
