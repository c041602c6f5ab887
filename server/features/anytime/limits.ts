import { sql } from "drizzle-orm";
import { matches, seats } from "@/db/schema/matches";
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

/** Picks the seats that count towards `running`: those in matches that began here, and not in a league. */
export const countsAsRunning = sql`${seats.live} = 'anytime' and exists
  (select from ${matches} where ${matches.id} = ${seats.matchId} and ${matches.origin} = 'anytime')`;
