import { useEffect, useState } from "react";
import { api, untilAnswered } from "@/app/_api/client";
import { messageFor } from "@/app/_api/failures";
import type { HuntReview } from "@/engine/review/review";

const pollMs = 500;

/** Both are null while the review is being made. */
export function useHuntReview(date: string): { review: HuntReview | null; fault: string | null } {
  const [review, setReview] = useState<HuntReview | null>(null);
  const [fault, setFault] = useState<string | null>(null);
  useEffect(() => {
    const polling = new AbortController();
    const { signal } = polling;
    function poll(): void {
      if (signal.aborted) return;
      api()
        .daily.review.query({ date }, untilAnswered(signal))
        .then(
          (made) => (made ? setReview(made) : setTimeout(poll, pollMs)),
          (error: unknown) => signal.aborted || setFault(messageFor(error)),
        );
    }
    poll();
    return () => polling.abort();
  }, [date]);
  return { review, fault };
}
