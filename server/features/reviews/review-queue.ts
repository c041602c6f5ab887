import pLimit from "p-limit";
import type { Game } from "@/engine/record/game";
import { type Review, reviewGame } from "@/engine/review/review";
import { ruleSets } from "@/engine/rules/rule-set";
import { refusal } from "@/server/refusals/refusal";
import type { Limit } from "@/server/runtime/limits";
import { countAgainstLimit } from "@/server/runtime/limits";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";
import { usualThreads } from "@/server/runtime/workers";
import { judgeShotTask, signsAlongTask } from "./tasks";

export type ReviewState = { state: "working"; done: number; total: number } | { state: "done"; review: Review };

/** A review that this process has taken on. */
export type Job = { done: number };

export const reviewLimit: Limit = { thing: "review", points: 200, seconds: 600, isShared: true };
const mostWaiting = 100;

const queueOf = perRuntime(() => ({ jobs: new Map<string, Job>(), inTurn: pLimit(usualThreads) }));

export function jobFor(runtime: Runtime, key: string): Job | undefined {
  return queueOf(runtime).jobs.get(key);
}

/** A few run at a time, so that the first to be asked for is soon done. After a failure, asking again starts again. */
export async function enqueue(
  runtime: Runtime,
  { key, address }: { key: string; address: string },
  work: (job: Job) => Promise<void>,
): Promise<void> {
  const { jobs, inTurn } = queueOf(runtime);
  if (jobs.has(key)) return;
  if (jobs.size >= mostWaiting) throw refusal("reviewsBusy");
  const job = { done: 0 };
  jobs.set(key, job);
  await countAgainstLimit(runtime, reviewLimit, address).catch((error: unknown) => {
    jobs.delete(key);
    throw error;
  });
  inTurn(() => work(job))
    .catch((err: unknown) => runtime.log.warn({ err }, "A review was not finished"))
    .finally(() => jobs.delete(key));
}

/** One task a shot, so that a computer's turn never waits for more than one position. */
export function reviewInWorkers(
  { workers }: Runtime,
  { rules, shots }: Game,
  onJudged: () => unknown,
): Promise<Review> {
  return reviewGame(ruleSets[rules], shots, {
    async judge(position, cell) {
      const judgement = await workers.run(judgeShotTask, { position, cell });
      await onJudged();
      return judgement;
    },
    signs: (position) => workers.run(signsAlongTask, position),
  });
}
