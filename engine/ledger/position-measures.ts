// What the networks for misses and their spread are told about a position. Each measure is scaled to lie near 0 to 1.
// The weights belong to this list, so any change here needs a new fit.

import { hitsLeft, shipsAfloat } from "../rules/position";
import { waterToClear } from "../solver/clearing";
import { diagonalsOf } from "../solver/diagonals";
import type { Survey } from "../solver/survey";
import { sum } from "../statistics";

/** The most misses that can still come, for a shooter who wastes no shot. */
export function openWater({ chances, position }: Survey): number {
  return Math.max(0, chances.filter((chance) => chance > 0).length - hitsLeft(position));
}

/** How many fleets agree with the shots, where ships of one length are alike. It may be an estimate. */
export function fleetCount({ belief, position }: Survey): number {
  const lengths = shipsAfloat(position).map(({ length }) => length);
  return lengths.reduce((count, length, index) => count / (index + 1 - lengths.indexOf(length)), belief.total);
}

/** In bits. */
function entropy(chances: Float64Array): number {
  return chances.reduce((bits, chance) => (chance > 0 && chance < 1 ? bits - chance * Math.log2(chance) : bits), 0);
}

function variance(chances: Float64Array): number {
  return chances.reduce((total, chance) => total + chance * (1 - chance), 0);
}

export function positionMeasures(survey: Survey): number[] {
  const { belief, chances, wounded, unfound, sweep } = survey;
  const [, boats = 0, pairs = 0, threes = 0, fours = 0, fives = 0] = unfound;
  const [, boatBits = 0, pairBits = 0, threeBits = 0] = belief.fresh.map(entropy);
  const water = openWater(survey);
  const doubtful = chances.filter((chance) => chance < 0.999);
  const { fewest } = diagonalsOf(survey);
  return [
    1,
    Math.log2(Math.max(1, fleetCount(survey))) / 30,
    boats / 3,
    pairs / 2,
    threes / 2,
    fours,
    fives,
    sweep / 30,
    water / 60,
    (water * boats) / (boats + 1) / 50,
    (water * pairs) / (pairs + 1) / 50,
    (fewest * Math.min(1, pairs)) / 40,
    fewest / 40,
    variance(chances) / 12,
    variance(wounded) / 2,
    Math.max(0, ...doubtful),
    sum(belief.wounded.map(entropy)) / 5,
    sum(belief.wounded.map(sum)) / 2,
    boatBits / 15,
    pairBits / 10,
    threeBits / 12,
    waterToClear(survey, belief.wounded) / 10,
    waterToClear(survey, belief.fresh) / 80,
  ];
}
