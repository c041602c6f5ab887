import type { Analyst } from "@/engine/review/judge-hunt";
import type { Review } from "@/engine/review/review";
import { sendPosition } from "@/engine/rules/position";
import type { Limit } from "@/server/runtime/limits";
import type { Runtime } from "@/server/runtime/runtime";
import { priorities, type Task } from "@/server/runtime/tasks";
import { judgedAhead } from "./judge-ahead";
import { reviewRefusals } from "./refusals";
import { gradeMoveTask, judgeShotTask, outlookTask, sightTask, studyTask } from "./tasks";

export type ReviewState = { state: "working"; done: number; total: number } | { state: "done"; review: Review };

export const reviewLimit: Limit = {
  name: "review",
  points: 200,
  seconds: 600,
  isShared: true,
  refusal: reviewRefusals.reviewsTooOften,
};

/** Whoever waits for a review asks again every second or so. One that nobody has asked for in this long is dropped. */
export const abandonedAfterMs = 30_000;

/** Called before each step with the number of shots judged. It gives the step's priority, or null to drop the review. */
export type Pace = (done: number) => Promise<number | null> | number | null;

class Dropped extends Error {}

/**
 * Each shot is a task of its own. So reviews of one priority take turns shot by shot, and a computer's turn never waits
 * for more than one position. A player's own review keeps its thread from the others. Null if the review was dropped.
 */
export async function reviewInWorkers<Made>(
  runtime: Runtime,
  review: (analyst: Analyst) => Promise<Made>,
  pace: Pace,
): Promise<Made | null> {
  let done = 0;
  let giveBack: (() => void) | undefined;
  async function step<Input, Output>(task: Task<Input, Output>, input: Input): Promise<Output> {
    const priority = await pace(done);
    if (priority === null) throw new Dropped();
    if (priority >= priorities.ownReview) giveBack ??= runtime.workers.keep(priority);
    return runtime.workers.run(task, input, { priority });
  }
  return review({
    async judge(position, cell, isHurried) {
      const judgement =
        (!isHurried && judgedAhead(runtime, position, cell)) ||
        (await step(judgeShotTask, { position: sendPosition(position), cell, isHurried }));
      done += 1;
      return judgement;
    },
    async grade(position, cells, isHurried) {
      const graded = await step(gradeMoveTask, { position: sendPosition(position), cells, isHurried });
      done += cells.length;
      return graded;
    },
    outlook: (position) => step(outlookTask, sendPosition(position)),
    study: (rules, past, fleet) => step(studyTask, { rules: rules.name, past, fleet }),
    sight: (position, model, cell, solverCell) =>
      step(sightTask, { position: sendPosition(position), model, cell, solverCell }),
  })
    .catch((error: unknown) => (error instanceof Dropped ? null : Promise.reject(error)))
    .finally(() => giveBack?.());
}
