import type { Feature } from "@/server/runtime/feature";
import { deadlineJob } from "./deadline-job";
import { anytimeHooks } from "./hooks";
import { anytimeProcedures, huntProcedures } from "./router";
import { clearOldFleets } from "./waiting-fleet";

export const anytime = {
  procedures: { anytime: anytimeProcedures, match: huntProcedures },
  hooks: anytimeHooks,
  jobs: [deadlineJob],
  chores: [{ name: "fleets", everyMs: 6 * 60 * 60_000, run: clearOldFleets }],
} satisfies Feature;
