// The chance to win. The two players' hunts do not affect each other, so a game is a race: each has some number of
// turns still to go, and whoever needs fewer wins. That number is forecast from a player's own shots so far.

import type { RuleSet } from "../rules/rule-set";
import { type BySeat, bySeat, opponentOf, type Seat } from "../rules/seat";
import { type Shot, shotsBy, turnAfter } from "../rules/shot";
import { fittedWeights } from "./fitted-weights";
import type { Signs } from "./signs";

/** Of the forecast of the misses to come, and of its variance. `slope` turns a lead in deviations into log-odds. */
export type Weights = { misses: readonly number[]; variance: readonly number[]; slope: number };

function dot(weights: readonly number[], values: readonly number[]): number {
  return values.reduce((sum, value, index) => sum + value * (weights[index] ?? 0), 0);
}

export function missesExpected(weights: Weights["misses"], { measures }: Signs): number {
  return Math.max(0, dot(weights, measures));
}

export function spreadMeasures(misses: number, { doubt, hitsLeft }: Signs): number[] {
  return [1, misses, misses ** 2, misses ** 2 * doubt, misses * Math.sqrt(hitsLeft), misses ** 2 / hitsLeft];
}

const leastVariance = 0.25;

function firstSeatsChance(rules: RuleSet, weights: Weights, signs: BySeat<Signs>, turn: Seat): number {
  if (signs.some(({ hitsLeft }) => hitsLeft === 0)) return Number(signs[0].hitsLeft === 0);
  const races = bySeat((seat) => {
    const misses = missesExpected(weights.misses, signs[seat]);
    const variance = Math.max(leastVariance, dot(weights.variance, spreadMeasures(misses, signs[seat])));
    return { turns: misses + (rules.hitEarnsShot ? 0 : signs[seat].hitsLeft), variance };
  });
  // Whoever is to fire wins a tie.
  const lead = races[opponentOf(turn)].turns - races[turn].turns + 0.5;
  const chance = 1 / (1 + Math.exp((-weights.slope * lead) / Math.sqrt(races[0].variance + races[1].variance)));
  return turn === 0 ? chance : 1 - chance;
}

/** Seat 0's chance at the start, and after each shot, if both players go on as they have so far. */
export function winChances(
  rules: RuleSet,
  shots: readonly Shot[],
  signs: BySeat<readonly Signs[]>,
  weights: Weights = rules.mayTouch ? fittedWeights.touching : fittedWeights.apart,
): number[] {
  return Array.from({ length: shots.length + 1 }, (_, count) => {
    const sofar = shots.slice(0, count);
    const [first, second] = bySeat((seat) => signs[seat][shotsBy(seat, sofar).length]);
    if (!first || !second) throw new RangeError("The signs are of another game.");
    return firstSeatsChance(rules, weights, [first, second], turnAfter(rules, sofar));
  });
}
