// The ways in which people often place ships, for a shooter who knows nothing of this opponent.

import { memoize } from "../memoize";
import { lengthOf, type Placement } from "../rules/placement";
import type { RuleSet } from "../rules/rule-set";
import { tabulate } from "../solver/lines";
import { type Hypothesis, styleOf } from "../solver/mixture";
import type { Trait } from "./traits";
import { runsAcross, runsDown, sidesOf, traitsOn } from "./traits";

/** `weight` says how much a place is favoured, and `prior` how likely the whole habit is. */
export type Suspicion = { prior: number; weight(placement: Placement): boolean | number; keepsApart?: boolean };

export const anywhere = (): boolean => true;
export const allAcross = (placement: Placement): boolean => !runsDown(placement);
export const allDown = (placement: Placement): boolean => !runsAcross(placement);
/** A fleet that keeps to one side of the board uses six tenths of its rows or columns. */
export function crowdedSides(size: number): Trait[] {
  return Object.values(sidesOf(Math.round(0.6 * size), size));
}

/** Returns a function that gives the hypotheses for a rule set, and remembers them. */
export function suspecting(suspicionsFor: (rules: RuleSet) => readonly Suspicion[]): (rules: RuleSet) => Hypothesis[] {
  return memoize(
    50,
    ({ fleetKind }: RuleSet) => fleetKind,
    (rules) =>
      suspicionsFor(rules).map(({ prior, weight, keepsApart }) => {
        const weights = tabulate(rules.size, weight);
        return { prior, style: styleOf(rules, { weights, mayTouch: rules.mayTouch && !keepsApart }) };
      }),
  );
}

export const commonHabits = suspecting(({ size, mayTouch }) => {
  const traits = traitsOn(size);
  const spacing = [
    { prior: 0.35, weight: anywhere },
    { prior: 0.08, weight: anywhere, keepsApart: true },
  ];
  return [
    ...(mayTouch ? spacing : [{ prior: 0.43, weight: anywhere }]),
    { prior: 0.04, weight: traits.alongRim },
    { prior: 0.09, weight: traits.onRim },
    { prior: 0.09, weight: (placement) => lengthOf(placement) > 2 || traits.alongRim(placement) },
    { prior: 0.06, weight: (placement) => lengthOf(placement) > 2 || traits.corner(placement) },
    { prior: 0.2, weight: traits.offRim },
    { prior: 0.03, weight: traits.oneIn },
    { prior: 0.03, weight: allAcross },
    { prior: 0.03, weight: allDown },
  ];
});

export const noHabits = suspecting(() => [{ prior: 1, weight: anywhere }]);
