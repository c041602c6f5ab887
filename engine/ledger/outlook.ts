import { hitsLeft, openHits } from "../rules/position";
import { countMisses } from "../solver/endgame";
import { listFleets } from "../solver/list-fleets";
import type { Survey } from "../solver/survey";
import { clamp, sum } from "../statistics";
import { modelFor } from "./model";
import { evaluate } from "./network";
import { fleetCount, openWater, positionMeasures } from "./position-measures";

/** What the solver would still have to fire from a position. */
export type Outlook = {
  hits: number;
  /** Those that were made on ships which are still afloat. */
  openHits: number;
  /** The chance of each number of misses, from none up. */
  misses: number[];
};

/** Enough for the last ship, wherever it may lie. */
const mostCountedFleets = 300;
/** Fleets are listed if the estimate of their number is within this factor of being few enough. */
const estimateSlack = 3;

/** Counted where few fleets are left, and otherwise from the fitted model. */
export function outlookOf(survey: Survey): Outlook {
  const model = modelFor(survey.position.rules);
  const hits = hitsLeft(survey.position);
  const counted = countedMisses(survey);
  const open = openHits(survey.position).length;
  if (counted) return { hits, openHits: open, misses: counted };
  const measures = positionMeasures(survey);
  const mean = survey.position.shots.length === 0 ? model.par - hits : evaluate(model.misses, measures);
  const variance = evaluate(model.spread, measures) * (1 + mean) ** 2;
  return { hits, openHits: open, misses: betaBinomial(openWater(survey), mean, variance) };
}

export function meanMisses({ misses }: Pick<Outlook, "misses">): number {
  return sum(misses.map((chance, count) => chance * count));
}

/** Null while there are too many fleets. */
export function countedMisses(survey: Survey): number[] | null {
  const { position, belief } = survey;
  if (hitsLeft(position) === 0) return [1];
  if (fleetCount(survey) > estimateSlack * mostCountedFleets) return null;
  const fleets = listFleets(position, belief, mostCountedFleets);
  return fleets.length > mostCountedFleets ? null : countMisses(position, fleets);
}

/** The chances of 0 to `most`, with this mean and variance, or as near to them as such a distribution comes. */
function betaBinomial(most: number, mean: number, variance: number): number[] {
  const share = clamp(mean / most, 0.01, 0.99);
  const correlation = clamp((variance / (most * share * (1 - share)) - 1) / Math.max(1, most - 1), 0.001, 0.5);
  const [alpha, beta] = [share * (1 / correlation - 1), (1 - share) * (1 / correlation - 1)];
  const weights = [1];
  for (let count = 0; count < most; count += 1)
    weights.push(
      ((weights[count] ?? 0) * (most - count) * (count + alpha)) / ((count + 1) * (most - count - 1 + beta)),
    );
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}
