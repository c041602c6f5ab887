import { LRUCache } from "lru-cache";
import { allShots } from "@/engine/record/game";
import { parseRecord } from "@/engine/record/parse-game";
import { type Review, reviewGame } from "@/engine/review/review";
import { countAgainstLimit } from "@/server/runtime/limits";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";
import { priorities } from "@/server/runtime/tasks";
import { valueOrRefuse } from "@/server/words/refusal";
import { reviewRefusals } from "./refusals";
import type { ReviewState } from "./review-in-workers";
import { abandonedAfterMs, reviewInWorkers, reviewLimit } from "./review-in-workers";

type InProgress = { address: string; askedAt: number; done: number };

const mostInProgress = 100;

const reviewsOf = perRuntime(() => ({
  finished: new LRUCache<string, Review>({ max: 100 }),
  inProgress: new Map<string, InProgress>(),
}));

/**
 * For a game from elsewhere. Nothing of it is stored, so it is no job: the review stays in this process's memory for a
 * while. As with matches, an address has one in progress at a time.
 */
export async function reviewRecord(runtime: Runtime, text: string, address: string): Promise<ReviewState> {
  const game = valueOrRefuse(parseRecord(text));
  const key = JSON.stringify([game.rules, game.shots, game.unlanded]);
  const { finished, inProgress } = reviewsOf(runtime);
  const review = finished.get(key);
  if (review) return { state: "done", review };

  const known = inProgress.get(key);
  if (known) known.askedAt = runtime.now();
  const working = { state: "working", done: known?.done ?? 0, total: allShots(game).length } as const;
  if (known || [...inProgress.values()].some((other) => other.address === address)) return working;
  if (inProgress.size >= mostInProgress) throw reviewRefusals.reviewsBusy();

  const progress = { address, askedAt: runtime.now(), done: 0 };
  inProgress.set(key, progress);
  await countAgainstLimit(runtime, reviewLimit, address).catch((error: unknown) => {
    inProgress.delete(key);
    throw error;
  });
  reviewInWorkers(
    runtime,
    (analyst) => reviewGame(game, analyst),
    (done) => {
      progress.done = done;
      return runtime.now() - progress.askedAt >= abandonedAfterMs ? null : priorities.review;
    },
  )
    .then((made) => made && finished.set(key, made))
    .catch((err: unknown) => runtime.log.warn({ err }, "A review failed, and starts again if it is asked for"))
    .finally(() => inProgress.delete(key));
  return working;
}
