import type { RuleSet, RuleSetName } from "../rules/rule-set";
import apart from "./fitted/apart.json";
import touching from "./fitted/touching.json";
import type { Network } from "./network";

/** All that is fitted for one fleet. `npm run bench:review -- fit-classic fit-russian` writes it; raise `reviewVersion` when it changes. */
export type Fitted = {
  /** From `positionMeasures`: the solver's mean number of misses to come. */
  misses: Network;
  /** From the same: their variance, as a share of the square of one more than that mean. */
  spread: Network;
  /** From `cellMeasures`. The gap between two cells is what a miss at the one costs beside the other. */
  cost: Network;
  /** From `formMeasures`: the aim that a player has yet to lose, for each shot that the solver would need. */
  form: Network;
  /** How far off that may be before their first shot: the standard deviation of its logarithm. */
  formDoubt: number;
};

/** `par` is the solver's mean number of shots against uniform fleets. If it is off, the benchmark shows the solver to have luck. */
export type Model = Fitted & { par: number };

/** By the kind of fleet. Whether a hit earns another shot makes no difference to a hunt. */
const models: Partial<Record<RuleSetName, Model>> = {
  classic: { ...touching, par: 43.9 },
  russian: { ...apart, par: 55.9 },
};

/** For rules that have a par. */
export function modelFor({ fleetKind }: RuleSet): Model {
  const model = models[fleetKind];
  if (!model) throw new RangeError(`No ledger is fitted to ${fleetKind}.`);
  return model;
}
