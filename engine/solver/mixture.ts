// A belief for a shooter who does not know how the fleet was placed: Bayes over several ways of placing.

import { openHits, type Position, shipsAfloat } from "../rules/position";
import type { RuleSet } from "../rules/rule-set";
import { wrecksIn } from "../rules/shot";
import { type Belief, blend, emptyBelief } from "./belief";
import { independentBelief, makeRoom, type Placing, weightOf } from "./rough";
import { chartWaters } from "./waters";

/** `total` is the weight of all its fleets, and `room` the chance that ships drawn on their own do not clash. */
export type Style = Placing & { total: number; room: number };
export type Hypothesis = { style: Style; prior: number };

/** Its `total` is 0 if no fleet can be placed that way. */
export function styleOf(rules: RuleSet, placing: Placing): Style {
  const waters = chartWaters({ rules, shots: [] }, placing.mayTouch)!;
  const independent = independentBelief(waters, placing.weights);
  const total = independent.total > 0 ? makeRoom(waters, independent).total : 0;
  return { ...placing, total, room: total / independent.total };
}

/** Of the likeliest hypothesis's share. Blending in less than this would change no choice. */
const leastShare = 1e-3;

/** Its `total` is the chance of these results, by the priors. Room is made once, for the blend, as that is the slow step. */
export function mixedBelief(position: Position, hypotheses: readonly Hypothesis[]): Belief {
  const { rules, shots } = position;
  const byRules = chartWaters(position, rules.mayTouch);
  if (!byRules) return emptyBelief();
  const apart = rules.mayTouch ? chartWaters(position, false) : byRules;
  const wrecks = wrecksIn(shots);
  const unhit = shipsAfloat(position).length - Math.min(1, openHits(position).length);
  const pairsLeft = (unhit * (unhit - 1)) / Math.max(1, rules.ships.length * (rules.ships.length - 1));

  const parts = hypotheses.flatMap(({ style, prior }) => {
    const waters = style.mayTouch ? byRules : apart;
    const weight = prior * weightOf(wrecks, style.weights);
    if (!waters || weight === 0 || style.total === 0) return [];
    const belief = independentBelief(waters, style.weights);
    return { belief, share: (weight * belief.total * style.room ** pairsLeft) / style.total };
  });
  const most = Math.max(0, ...parts.map(({ share }) => share));
  const blended = blend(parts.filter(({ share }) => share > leastShare * most));
  return blended.total > 0 ? { ...makeRoom(byRules, blended), total: blended.total } : blended;
}
