import type { Feature } from "@/server/runtime/feature";
import { clearOldFleets } from "./close-fleet";
import { anytimeHooks } from "./hooks";
import { anytimeProcedures, huntProcedures } from "./router";

export const anytime = {
  procedures: { anytime: anytimeProcedures, match: huntProcedures },
  hooks: anytimeHooks,

  chores: [{ name: "fleets", everyMs: 60 * 60_000, run: clearOldFleets }],
} satisfies Feature;
