/**
 * A small neural network, as GNU Backgammon uses for the same job. Its output is a weighted sum of the inputs, plus
 * that of one layer of rounded steps. Every set of inputs starts with a 1, which stands in for the biases.
 */
export type Network = { direct: number[]; hidden: number[][]; output: number[] };

export function dot(weights: readonly number[], values: readonly number[]): number {
  let total = 0;
  for (let index = 0; index < weights.length; index += 1) total += (weights[index] ?? 0) * (values[index] ?? 0);
  return total;
}

/** A rounded step from −1 to 1, which is quicker than `Math.tanh`. */
export function step(value: number): number {
  return value / Math.sqrt(1 + value * value);
}

export function evaluate({ direct, hidden, output }: Network, inputs: readonly number[]): number {
  let total = dot(direct, inputs);
  for (let unit = 0; unit < hidden.length; unit += 1)
    total += (output[unit] ?? 0) * step(dot(hidden[unit] ?? [], inputs));
  return total;
}
