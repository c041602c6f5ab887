import { sinkFleet } from "@/engine/computer/self-play";
import { seededRandom } from "../random";
import type { Placement } from "../rules/placement";
import type { RuleSet } from "../rules/rule-set";
import { symmetries, turnPlacement } from "../rules/symmetry";
import { solverShot } from "../solver/solver-shot";

/** How many shots the solver takes on the fleet, turned and mirrored all eight ways. Par is their mean, since one hunt is mostly luck. */
export function parHunts(rules: RuleSet, fleet: readonly Placement[]): number[] {
  return symmetries.map((symmetry) => {
    const turned = fleet.map((placement) => turnPlacement(placement, symmetry));
    return sinkFleet(rules, solverShot, turned, seededRandom(0)).length;
  });
}
