// The ways in which people often place ships, for a shooter who knows nothing of this opponent.

import { lengthOf, type Placement } from "../rules/placement";
import { fleetKindOf, type RuleSet } from "../rules/rule-set";
import { tabulate } from "../solver/lines";
import { type Hypothesis, styleOf } from "../solver/mixture";
import { sidesOf, traits } from "./traits";

/** `weight` says how much a place is favoured, and `prior` how likely the whole habit is. */
export type Suspicion = { prior: number; weight(placement: Placement): boolean | number; keepsApart?: boolean };

export const anywhere = (): boolean => true;
export const allAcross = (placement: Placement): boolean => !traits.down(placement);
export const allDown = (placement: Placement): boolean => !traits.across(placement);
/** A fleet that keeps to one side of the board uses six rows or columns. */
export const crowdedSides = Object.values(sidesOf(6));

/** Returns a function that gives the hypotheses for a rule set, and works them out only once. */
export function suspecting(suspicionsFor: (rules: RuleSet) => readonly Suspicion[]): (rules: RuleSet) => Hypothesis[] {
  const known = new Map<string, Hypothesis[]>();
  return (rules) => {
    const hypotheses =
      known.get(fleetKindOf(rules)) ??
      suspicionsFor(rules).map(({ prior, weight, keepsApart }) => {
        const weights = tabulate(weight);
        return { prior, style: styleOf(rules, { weights, mayTouch: rules.mayTouch && !keepsApart }) };
      });
    known.set(fleetKindOf(rules), hypotheses);
    return hypotheses;
  };
}

export const commonHabits = suspecting(() => [
  { prior: 0.35, weight: anywhere },
  { prior: 0.08, weight: anywhere, keepsApart: true },
  { prior: 0.04, weight: traits.alongRim },
  { prior: 0.09, weight: traits.onRim },
  { prior: 0.09, weight: (placement) => lengthOf(placement) > 2 || traits.alongRim(placement) },
  { prior: 0.06, weight: (placement) => lengthOf(placement) > 2 || traits.corner(placement) },
  { prior: 0.2, weight: traits.offRim },
  { prior: 0.03, weight: traits.oneIn },
  { prior: 0.03, weight: allAcross },
  { prior: 0.03, weight: allDown },
]);

export const noHabits = suspecting(() => [{ prior: 1, weight: anywhere }]);
