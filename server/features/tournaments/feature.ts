import type { Feature } from "@/server/runtime/feature";
import { announceDowntime } from "./current-view";
import { tournamentHooks } from "./hooks";
import { weighHuntsJob } from "./league/weigh-hunts";
import { moderationHooks } from "./moderation-hooks";
import { tournamentProcedures } from "./router";
import { staffProcedures } from "./staff-router";
import { stepJob } from "./step";

export const tournaments = {
  procedures: { tournament: tournamentProcedures, admin: staffProcedures },
  hooks: [...tournamentHooks, ...moderationHooks],
  jobs: [stepJob, weighHuntsJob],
  chores: [{ name: "tournament downtime", everyMs: 1000, run: announceDowntime }],
} satisfies Feature;
