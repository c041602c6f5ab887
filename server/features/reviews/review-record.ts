import { LRUCache } from "lru-cache";
import { parseRecord } from "@/engine/record/parse-game";
import type { Review } from "@/engine/review/review";
import { valueOrRefuse } from "@/server/refusals/refusal";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";
import { enqueue, jobFor, type ReviewState, reviewInWorkers } from "./review-queue";

const finishedOf = perRuntime(() => new LRUCache<string, Review>({ max: 100 }));

/** For a game from elsewhere. Nothing is stored: the review stays in this process's memory for a while. */
export async function reviewRecord(runtime: Runtime, text: string, address: string): Promise<ReviewState> {
  const game = valueOrRefuse(parseRecord(text));
  const key = JSON.stringify([game.rules, game.shots]);
  const review = finishedOf(runtime).get(key);
  if (review) return { state: "done", review };

  await enqueue(runtime, { key, address }, async (job) => {
    const made = await reviewInWorkers(runtime, game, () => {
      job.done += 1;
    });
    finishedOf(runtime).set(key, made);
  });
  return { state: "working", done: jobFor(runtime, key)?.done ?? 0, total: game.shots.length };
}
