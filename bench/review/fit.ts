import { Matrix, solve } from "ml-matrix";
import { seededRandom } from "@/engine/random";
import { missesExpected, spreadMeasures, type Weights } from "@/engine/review/forecast";
import { type RuleSet, ruleSets } from "@/engine/rules/rule-set";
import type { Part } from "../report";
import { forecastGame, type Hunt, playHunts } from "./hunts";

type Sample = { inputs: number[]; output: number; weight: number };

/** Weighted least squares. A little ridge gives 0 to a measure that never varies, such as boats in a fleet with none. */
function regress(samples: readonly Sample[]): number[] {
  const inputs = new Matrix(samples.map((sample) => sample.inputs.map((input) => input * sample.weight)));
  const outputs = Matrix.columnVector(samples.map(({ output, weight }) => output * weight));
  const transposed = inputs.transpose();
  const normal = transposed.mmul(inputs).add(Matrix.eye(inputs.columns).mul(0.01));
  return solve(normal, transposed.mmul(outputs))
    .to1DArray()
    .map((weight) => Number(weight.toPrecision(5)));
}

/** The likeliest slope, of those from 1 to 2 in steps of a twentieth. */
function fitSlope(rules: RuleSet, hunts: readonly Hunt[], weights: Omit<Weights, "slope">): number {
  const random = seededRandom(778);
  const games = Array.from({ length: 6000 }, () => forecastGame(rules, hunts, random, { ...weights, slope: 1 }));
  const leads = games.flatMap(({ chances, won }) =>
    chances.map((chance) => (2 * won - 1) * Math.log(chance / (1 - chance))),
  );
  const lossAt = (slope: number): number =>
    leads.reduce((sum, lead) => sum + Math.min(10, Math.log1p(Math.exp(-slope * lead))), 0);
  const slopes = Array.from({ length: 21 }, (_, step) => (20 + step) / 20);
  return slopes.reduce((best, slope) => (lossAt(slope) < lossAt(best) ? slope : best));
}

function fitWeights(rules: RuleSet, hunts: readonly Hunt[]): Weights {
  const moments = hunts.flatMap(({ shots, signs }) =>
    signs
      .slice(0, -1)
      .map((sign, fired) => ({ sign, misses: shots.slice(fired).filter(({ result }) => result === "miss").length })),
  );
  // An error of one miss matters more when few are left, so a second pass weighs each moment by the first's forecast.
  const pass = (weightOf: (moment: (typeof moments)[number]) => number): number[] =>
    regress(
      moments.map((moment) => ({ inputs: moment.sign.measures, output: moment.misses, weight: weightOf(moment) })),
    );
  const first = pass(() => 1);
  const misses = pass(({ sign }) => 1 / Math.sqrt(2 + missesExpected(first, sign)));
  const variance = regress(
    moments.map(({ sign, misses: actual }) => {
      const expected = missesExpected(misses, sign);
      return { inputs: spreadMeasures(expected, sign), output: (actual - expected) ** 2, weight: 1 / (2 + expected) };
    }),
  );
  return { misses, variance, slope: fitSlope(rules, hunts, { misses, variance }) };
}

export const fit: Part = (games) => {
  const random = seededRandom(777);
  const touching = fitWeights(ruleSets.classic, playHunts(ruleSets.classic, games(1000), random));
  const apart = fitWeights(ruleSets.russian, playHunts(ruleSets.russian, games(1400), random));
  console.log(`\nWeights for engine/review/fitted-weights.ts\n\n${JSON.stringify({ touching, apart })}`);
};
