// An outlook says what the solver would need. A player needs more, by the aim that they have yet to lose, and that is
// forecast from the aim that they have lost so far.

import { sum } from "../statistics";
import type { Choice } from "./hunt";
import type { Model } from "./model";
import { evaluate } from "./network";

/** An outlook, with its misses as their mean. */
export type ToCome = { hits: number; openHits: number; misses: number };

/** Falls from 1 as shots show how well a player aims. */
export function doubtAfter(choices: readonly Choice[]): number {
  return 10 / (10 + choices.length);
}

export function formMeasures(choices: readonly Choice[], { hits, openHits, misses }: ToCome): number[] {
  const costs = choices.map(({ aimCost }) => aimCost);
  const rateOf = (amounts: number[]): number => sum(amounts) / (amounts.length + 2);
  return [
    1,
    doubtAfter(choices),
    choices.length / 50,
    3 * rateOf(costs),
    Math.sqrt(rateOf(costs)),
    3 * rateOf(costs.slice(-12)),
    3 * rateOf(costs.map((cost) => cost ** 2)),
    rateOf(costs.map((cost) => Number(cost < 0.01))),
    3 * rateOf(costs.map((cost) => Number(cost === 1))),
    openHits / 6,
    hits / 17,
    misses / 30,
    misses / (misses + hits + 1),
  ];
}

export function aimToCome({ form }: Pick<Model, "form">, choices: readonly Choice[], toCome: ToCome): number {
  return Math.max(0, evaluate(form, formMeasures(choices, toCome))) * (toCome.hits + toCome.misses);
}
