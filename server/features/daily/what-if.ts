import type { Appraisal } from "@/engine/review/grade";
import { sinksFleet } from "@/engine/rules/shot";
import { reviewRefusals } from "@/server/features/reviews/refusals";
import type { Branch } from "@/server/features/reviews/what-if";
import { appraiseAfter } from "@/server/features/reviews/what-if";
import type { Runtime } from "@/server/runtime/runtime";
import { shotsOf } from "./attempt";
import { dailyRules, fleetOfDay } from "./days-fleet";
import { dailyRefusals } from "./refusals";
import type { Attempt } from "./review-attempt";

/** Refused until the attempt is finished, as its review is. */
export async function whatIfInAttempt(
  runtime: Runtime,
  { userId, day, index, cells }: Attempt & Branch,
  address: string,
): Promise<Appraisal> {
  const daysFleet = await fleetOfDay(runtime, day);
  const shots = await shotsOf(runtime.db, userId, daysFleet);
  if (!sinksFleet(dailyRules, shots)) throw dailyRefusals.dailyUnfinished();
  if (index >= shots.length) throw reviewRefusals.noSuchShot();
  return appraiseAfter(runtime, { rules: dailyRules, shots: shots.slice(0, index) }, daysFleet.fleet, cells, address);
}
