import { sinkFleet } from "@/engine/computer/self-play";
import { symmetriesOf } from "@/engine/rules/symmetry";
import { seededRandom } from "../random";
import type { Placement } from "../rules/placement";
import type { RuleSet } from "../rules/rule-set";
import { turnPlacement } from "../rules/symmetry";
import { solverShot } from "../solver/solver-shot";

/** How many shots the solver takes on the fleet, turned and mirrored all eight ways. Par is their mean, since one hunt is mostly luck. */
export function parHunts(rules: RuleSet, fleet: readonly Placement[]): number[] {
  return symmetriesOf(rules.size).map((symmetry) => {
    const turned = fleet.map((placement) => turnPlacement(placement, symmetry));
    return sinkFleet(rules, solverShot, turned, seededRandom(0)).length;
  });
}
