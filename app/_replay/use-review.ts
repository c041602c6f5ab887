import { useEffect, useEffectEvent, useState } from "react";
import type { ReviewState } from "@/server/site/api-types";
import { api, untilAnswered } from "../_api/client";
import { messageFor } from "../_api/failures";

export type Reviewing = ReviewState | { state: "refused"; message: string; retry(): void };

const pollMs = 500;

/** Of a match on this site by its id, or else of the record. */
export function useReview(matchId: string | null, record: string, total: number): Reviewing {
  const [reviewing, setReviewing] = useState<Reviewing>({ state: "working", done: 0, total });
  const isWorking = reviewing.state === "working";
  const ask = useEffectEvent((signal: AbortSignal) =>
    (matchId
      ? api().replay.review.query({ id: matchId }, untilAnswered(signal))
      : api().replay.reviewRecord.mutate({ text: record }, untilAnswered(signal))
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
    async function poll(): Promise<void> {
      if (signal.aborted) return;
      const answer = await ask(signal);
      if (!signal.aborted) setReviewing(answer);
      if (answer.state === "working") setTimeout(poll, pollMs);
    }
    void poll();
    return () => polling.abort();
  }, [isWorking]);

  return reviewing;
}
