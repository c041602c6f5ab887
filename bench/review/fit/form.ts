// Fits how much aim a player has yet to lose, from how much they have lost.

import { aimToCome, doubtAfter, formMeasures } from "@/engine/ledger/form";
import type { Model } from "@/engine/ledger/model";
import { evaluate } from "@/engine/ledger/network";
import type { Random } from "@/engine/random";
import { sum } from "@/engine/statistics";
import { costOf, missesAt, sumsToEnd } from "./ledger";
import type { SampleHunt } from "./samples";
import { fitSamples, newTrainer } from "./trainer";

export function fitForm(
  hunts: readonly SampleHunt[],
  ledger: Pick<Model, "misses" | "spread" | "cost">,
  random: Random,
): Pick<Model, "form" | "formDoubt"> {
  const moments = hunts
    .filter(({ isSteady }) => isSteady)
    .flatMap(({ shots }) => {
      const choices = shots.map((shot) => ({ chance: shot.chance, aimCost: costOf(ledger.cost, shot) }));
      const lost = sumsToEnd(choices.map(({ aimCost }) => aimCost));
      const missed = sumsToEnd(shots.map(({ isMiss }) => Number(isMiss)));
      return shots.map(({ before }, fired) => ({
        before,
        sofar: choices.slice(0, fired),
        toCome: { hits: before.hits, openHits: before.openHits, misses: Math.max(0, missesAt(ledger.misses, before)) },
        lost: lost[fired] ?? 0,
        missed: missed[fired] ?? 0,
      }));
    });
  const samples = moments.map(({ sofar, toCome, lost }) => {
    const left = toCome.hits + toCome.misses;
    return { inputs: formMeasures(sofar, toCome), output: lost / left, weight: left / 20 };
  });
  const trainer = newTrainer(formMeasures([], { hits: 0, openHits: 0, misses: 0 }).length, 8, random);
  fitSamples(trainer, samples, 20_000, random);
  const form = trainer.network;

  // The doubt is the one under which the misses that came are likeliest, taking them as normal.
  const errors = moments.flatMap(({ before, sofar, toCome, missed }) => {
    if (!("measures" in before)) return [];
    const extra = aimToCome({ form }, sofar, toCome);
    const variance = Math.max(1, evaluate(ledger.spread, before.measures) * (1 + toCome.misses + extra) ** 2);
    return { square: (missed - toCome.misses - extra) ** 2, variance, extra, doubt: doubtAfter(sofar) };
  });
  const lossAt = (formDoubt: number): number =>
    sum(
      errors.map(({ square, variance, extra, doubt }) => {
        const whole = variance + extra ** 2 * Math.expm1(formDoubt ** 2 * doubt);
        return Math.log(whole) + square / whole;
      }),
    );
  const doubts = Array.from({ length: 16 }, (_, tenths) => tenths / 10);
  const losses = doubts.map(lossAt);
  return { form, formDoubt: doubts[losses.indexOf(Math.min(...losses))] ?? 0 };
}
