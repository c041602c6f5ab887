import DataLoader from "dataloader";
import pLimit from "p-limit";
import { perRuntime } from "./per-runtime";
import type { Runtime } from "./runtime";

const largestBatch = 200;
/** So that a crowd leaves most of the database's connections to the shots. */
const batchesAtOnce = 3;

/**
 * Calls that arrive together share their statements. Alone, a call waits for nothing. `run` answers each input in
 * its place, and an `Error` there is thrown to that caller only.
 */
export function batched<Input, Output>(
  run: (runtime: Runtime, inputs: readonly Input[]) => Promise<(Output | Error)[]>,
): (runtime: Runtime, input: Input) => Promise<Output> {
  const loaderOf = perRuntime((runtime) => {
    const inTurn = pLimit(batchesAtOnce);
    const options = { cache: false, maxBatchSize: largestBatch, batchScheduleFn: setImmediate };
    return new DataLoader<Input, Output>((inputs) => inTurn(run, runtime, inputs), options);
  });
  return (runtime, input) => loaderOf(runtime).load(input);
}
