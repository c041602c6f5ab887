import pLimit from "p-limit";
import type { Game } from "@/engine/record/game";
import { type Review, reviewGame } from "@/engine/review/review";
import { ruleSets } from "@/engine/rules/rule-set";
import { spend } from "../runtime/limits";
import { perRuntime } from "../runtime/per-runtime";
import { Refusal } from "../runtime/refusal";
import type { Runtime } from "../runtime/runtime";
import { usualThreads } from "../runtime/workers";

export type ReviewState = { state: "working"; done: number; total: number } | { state: "done"; review: Review };

/** A review that this process has taken on. */
export type Job = { done: number };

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
  if (jobs.size >= mostWaiting) throw new Refusal("rate_limited", "Many reviews are waiting. Try again in a minute.");
  const job = { done: 0 };
  jobs.set(key, job);
  await spend(runtime, "review", address).catch((error: unknown) => {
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
      const judgement = await workers.run("judgeShot", { position, cell });
      await onJudged();
      return judgement;
    },
    signs: (position) => workers.run("signsAlong", position),
  });
}
