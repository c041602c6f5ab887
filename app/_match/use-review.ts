import { useEffect, useEffectEvent, useState } from "react";
import type { ReviewState } from "@/server/site/api-types";
import { api, untilAnswered } from "../_api/client";
import { messageFor } from "../_api/failures";

export type Reviewing = ReviewState | { state: "refused"; message: string; retry(): void };

/** Most reviews of a match that has just ended are ready within a second, so the first waits are short. */
const waitsMs = [200, 200, 200, 300];
const laterWaitMs = 500;

/** Of a match on this site, or of the record of a game from elsewhere. */
export function useReview(of: { id: string } | { text: string }, total: number): Reviewing {
  const [reviewing, setReviewing] = useState<Reviewing>({ state: "working", done: 0, total });
  const isWorking = reviewing.state === "working";
  const ask = useEffectEvent((signal: AbortSignal) =>
    ("id" in of
      ? api().replay.review.query(of, untilAnswered(signal))
      : api().replay.reviewRecord.mutate(of, untilAnswered(signal))
    ).catch(
      (error: unknown): Reviewing => ({
        state: "refused",
        message: messageFor(error),
        retry: () => setReviewing({ state: "working", done: 0, total }),
      }),
    ),
  );

  useEffect(() => {
    if (!isWorking) return;
    const polling = new AbortController();
    const { signal } = polling;
    async function poll(tries = 0): Promise<void> {
      if (signal.aborted) return;
      const answer = await ask(signal);
      if (!signal.aborted) setReviewing(answer);
      if (answer.state === "working") setTimeout(poll, waitsMs[tries] ?? laterWaitMs, tries + 1);
    }
    void poll();
    return () => polling.abort();
  }, [isWorking]);

  return reviewing;
}
