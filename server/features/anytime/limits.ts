import { dayMs } from "@/server/runtime/calendar";
import type { Limit } from "@/server/runtime/limits";
import { anytimeRefusals } from "./refusals";

/** docs/rules.md states each of these. */
export const anytimeLimits = { inPool: 3, waiting: 20, running: 20 };
export const fleetLapsesMs = 14 * dayMs;
/** The pool gives out only the fleets of those who have been here this recently. */
export const ownerSeenWithinMs = 7 * dayMs;
/** So that an old link says what became of its fleet. */
export const keptAfterLapsingMs = 7 * dayMs;

export const fleetLimit: Limit = {
  name: "fleet",
  points: 60,
  seconds: 600,
  isShared: true,
  refusal: anytimeRefusals.fleetsTooOften,
};
