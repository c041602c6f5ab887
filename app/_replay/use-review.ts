import { useEffect, useEffectEvent, useState } from "react";
import type { ReviewState } from "@/server/api/types";
import { messageFor, persistently } from "../_api/calls";
import { api } from "../_api/connection";

export type Reviewing = ReviewState | { state: "refused"; message: string; retry(): void };

const pollMs = 500;

/** Of a match on this site by its id, or else of the record. */
export function useReview(matchId: string | null, record: string, total: number): Reviewing {
  const [reviewing, setReviewing] = useState<Reviewing>({ state: "working", done: 0, total });
  const isWorking = reviewing.state === "working";
  const ask = useEffectEvent(() =>
    persistently(() =>
      matchId ? api().replay.review.query({ id: matchId }) : api().replay.reviewRecord.mutate({ text: record }),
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
    let isStopped = false;
    async function poll(): Promise<void> {
      if (isStopped) return;
      const answer = await ask();
      if (!isStopped) setReviewing(answer);
      if (answer.state === "working") setTimeout(poll, pollMs);
    }
    void poll();
    return () => {
      isStopped = true;
    };
  }, [isWorking]);

  return reviewing;
}
