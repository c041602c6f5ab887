// Fits what the solver still needs, and what a shot costs. Each is needed to measure the other, so they take turns.

import { costFrom } from "@/engine/ledger/aim-cost";
import type { Model } from "@/engine/ledger/model";
import { evaluate, type Network } from "@/engine/ledger/network";
import { pick, type Random } from "@/engine/random";
import { mean, sum } from "@/engine/statistics";
import type { SampleHunt, SampleShot, Stage } from "./samples";
import { fitSamples, newTrainer, type Sample, type Trainer, train } from "./trainer";

/** The steps of training in each round. */
const rounds = [8000, 8000, 8000, 8000, 50_000];
const units = { misses: 16, spread: 6, cost: 24 };
/** The network for misses is trained in tens, which keeps its weights as small as the others'. */
const missesScale = 10;
/** How much a whole hunt's error counts beside a single shot's. It is what keeps each player's mean luck at zero. */
const huntWeight = 0.1;

export function missesAt(misses: Network, stage: Stage): number {
  return "counted" in stage ? stage.counted : evaluate(misses, stage.measures);
}

/** How many shots longer this shot made the hunt, over all its results. It is right on average, but noisy. */
function lossOf(misses: Network, { before, results }: SampleShot): number {
  const after = sum(results.map(({ chance, isMiss, after }) => chance * (Number(isMiss) + missesAt(misses, after))));
  return after - missesAt(misses, before);
}

/** It is 0 if the network is right about the empty board. What it is instead is owed to no player's aim. */
function solversLossOf(hunts: readonly SampleHunt[], misses: Network): number {
  return mean(hunts.flatMap(({ isSolver, shots }) => (isSolver ? sum(shots.map((shot) => lossOf(misses, shot))) : [])));
}

export function costOf(cost: Network, { choice, chance }: SampleShot): number {
  if (typeof choice === "number") return choice;
  return costFrom(evaluate(cost, choice.own) - evaluate(cost, choice.solver), chance);
}

/** For each place in the list, the sum from there to its end. */
export function sumsToEnd(values: readonly number[]): number[] {
  let rest = sum(values);
  return values.map((value) => {
    rest -= value;
    return rest + value;
  });
}

function samplesOf(
  { shots }: SampleHunt,
  outputAt: (index: number, before: Stage) => Omit<Sample, "inputs">,
): Sample[] {
  return shots.flatMap(({ before }, index) =>
    "measures" in before ? { inputs: before.measures, ...outputAt(index, before) } : [],
  );
}

function fitCost(trainer: Trainer, hunts: readonly SampleHunt[], misses: Network, steps: number, random: Random): void {
  const labelled = hunts.map(({ shots }) => shots.map((shot) => ({ shot, loss: lossOf(misses, shot) })));
  const solversLoss = solversLossOf(hunts, misses);
  const blameHunt = (): void => {
    const shots = pick(labelled, random).map(({ shot, loss }) => {
      const { choice, chance } = shot;
      if (typeof choice === "number") return { shot, gap: 0, error: choice - loss };
      const gap = evaluate(trainer.network, choice.own) - evaluate(trainer.network, choice.solver);
      return { shot, gap, error: costFrom(gap, chance) - loss };
    });
    const huntError = sum(shots.map(({ error }) => error)) + solversLoss;
    for (const { shot, gap, error } of shots) {
      const slope = (error + huntWeight * huntError) * (1 - shot.chance);
      // Beyond 0 or 1 the cost no longer moves. A slight pull is left, so that a cell can come back from there.
      const pull = gap > 0 && gap < 1 ? slope : 0.02 * slope;
      if (typeof shot.choice === "number") continue;
      trainer.blame(shot.choice.own, pull);
      trainer.blame(shot.choice.solver, -pull);
    }
  };
  train(trainer, steps, () => [1, 2, 3].forEach(blameHunt));
}

export function fitLedger(hunts: readonly SampleHunt[], random: Random): Pick<Model, "misses" | "spread" | "cost"> {
  const shots = hunts.flatMap((hunt) => hunt.shots);
  const start = shots[0]?.before;
  const [choice] = shots.flatMap(({ choice }) => (typeof choice === "number" ? [] : choice));
  if (!start || !("measures" in start) || !choice) throw new RangeError("These hunts are too few to fit.");
  const trainers = {
    misses: newTrainer(start.measures.length, units.misses, random),
    spread: newTrainer(start.measures.length, units.spread, random),
    cost: newTrainer(choice.own.length, units.cost, random),
  };
  const cost = trainers.cost.network;
  const missesOf = (hunt: SampleHunt): number[] => hunt.shots.map(({ isMiss }) => Number(isMiss));

  function fitMisses(steps: number, targetsOf: (hunt: SampleHunt) => number[]): Network {
    const samples = hunts.flatMap((hunt) => {
      const targets = targetsOf(hunt);
      return samplesOf(hunt, (index) => ({ output: (targets[index] ?? 0) / missesScale, weight: 1 }));
    });
    fitSamples(trainers.misses, samples, steps, random);
    const { direct, hidden, output } = structuredClone(trainers.misses.network);
    const scaled = (weights: number[]): number[] => weights.map((weight) => weight * missesScale);
    return { direct: scaled(direct), hidden, output: scaled(output) };
  }

  // The first guess is the players' own misses, less their wasted shots.
  let misses = fitMisses(8000, (hunt) =>
    sumsToEnd(hunt.shots.map(({ isMiss, choice }) => Number(isMiss && choice !== 1))),
  );
  for (const steps of rounds) {
    const known = misses;
    fitCost(trainers.cost, hunts, known, steps, random);
    misses = fitMisses(steps, (hunt) =>
      sumsToEnd(hunt.shots.map((shot) => lossOf(known, shot) - costOf(cost, shot))).map(
        (error, index) => missesAt(known, hunt.shots[index]?.before ?? start) + error,
      ),
    );
  }

  const spreads = hunts.flatMap((hunt) => {
    const [toCome, aimToCome] = [sumsToEnd(missesOf(hunt)), sumsToEnd(hunt.shots.map((shot) => costOf(cost, shot)))];
    return samplesOf(hunt, (index, before) => {
      const [expected, aim] = [missesAt(misses, before), aimToCome[index] ?? 0];
      // Only those who go on nearly as the solver would show its spread.
      return {
        output: (((toCome[index] ?? 0) - aim - expected) / (1 + expected)) ** 2,
        weight: Number(aim < 0.15 * expected),
      };
    });
  });
  fitSamples(
    trainers.spread,
    spreads.filter(({ weight }) => weight > 0),
    16_000,
    random,
  );

  return { misses, spread: trainers.spread.network, cost };
}
