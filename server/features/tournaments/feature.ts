import type { Feature } from "@/server/runtime/feature";
import { tournamentHooks } from "./hooks";
import { tournamentProcedures } from "./router";
import { stepJob } from "./step";

export const tournaments = {
  procedures: { tournament: tournamentProcedures },
  hooks: tournamentHooks,
  jobs: [stepJob],
} satisfies Feature;
