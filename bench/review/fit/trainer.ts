import { dot, evaluate, type Network, step } from "@/engine/ledger/network";
import { pick, type Random } from "@/engine/random";

export type Trainer = {
  network: Network;
  /** Notes that the loss grows by `slope` for each unit of the network's output on these inputs. */
  blame(inputs: readonly number[], slope: number): void;
  /** Moves the weights against all that was noted since the last call. */
  learn(rate: number): void;
};

/** Beside each weight: its slope in this batch, and running means of the slope and of its square. */
type Row = { weights: number[]; slopes: Float64Array; means: Float64Array; squares: Float64Array };

/** Gradient descent by Adam (Kingma and Ba, 2015). */
export function newTrainer(inputCount: number, units: number, random: Random): Trainer {
  const drawn = (length: number, size: number): number[] => Array.from({ length }, () => size * (2 * random() - 1));
  const network = {
    direct: drawn(inputCount, 0.01),
    hidden: Array.from({ length: units }, () => drawn(inputCount, 0.5)),
    output: drawn(units, 0.1),
  };
  const rowOf = (weights: number[]): Row => {
    const zeros = (): Float64Array => new Float64Array(weights.length);
    return { weights, slopes: zeros(), means: zeros(), squares: zeros() };
  };
  const [direct, output, hidden] = [rowOf(network.direct), rowOf(network.output), network.hidden.map(rowOf)];

  return {
    network,
    blame(inputs, slope) {
      const levels = hidden.map(({ weights }) => step(dot(weights, inputs)));
      addTo(direct.slopes, inputs, slope);
      addTo(output.slopes, levels, slope);
      for (const [unit, { slopes }] of hidden.entries()) {
        const flatness = 1 - (levels[unit] ?? 0) ** 2;
        addTo(slopes, inputs, slope * (network.output[unit] ?? 0) * flatness * Math.sqrt(flatness));
      }
    },
    learn(rate) {
      for (const { weights, slopes, means, squares } of [direct, output, ...hidden]) {
        for (const [index, slope] of slopes.entries()) {
          const mean = 0.9 * (means[index] ?? 0) + 0.1 * slope;
          const square = 0.999 * (squares[index] ?? 0) + 0.001 * slope ** 2;
          [means[index], squares[index]] = [mean, square];
          weights[index] = (weights[index] ?? 0) - (rate * mean) / (Math.sqrt(square) + 1e-8);
        }
        slopes.fill(0);
      }
    },
  };
}

function addTo(sums: Float64Array, values: readonly number[], factor: number): void {
  for (let index = 0; index < sums.length; index += 1) sums[index] = (sums[index] ?? 0) + factor * (values[index] ?? 0);
}

const [mostRate, warmUpSteps] = [0.006, 200];

/** Calls `batch` before each step, at a rate that rises and then falls to nothing. */
export function train(trainer: Trainer, steps: number, batch: () => void): void {
  for (let done = 0; done < steps; done += 1) {
    batch();
    trainer.learn(mostRate * Math.min(1, done / warmUpSteps) * (1 - done / steps));
  }
}

export type Sample = { inputs: number[]; output: number; weight: number };

/** By least squares. */
export function fitSamples(trainer: Trainer, samples: readonly Sample[], steps: number, random: Random): void {
  train(trainer, steps, () => {
    for (let drawn = 0; drawn < 128; drawn += 1) {
      const { inputs, output, weight } = pick(samples, random);
      trainer.blame(inputs, weight * (evaluate(trainer.network, inputs) - output));
    }
  });
}
