import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { messageFor } from "@/app/_api/failures";
import { usePolling } from "@/app/_api/use-polled";
import type { HuntReview } from "@/engine/review/review";

const pollMs = 500;

/** `review` and `fault` are both null while the review is being made. */
export function useHuntReview(date: string): { review: HuntReview | null; fault: string | null } {
  const t = useWords();
  const { value, error } = usePolling((options) => api().daily.review.query({ date }, options), {
    waitMs: (made, calls) => (made ? null : calls === 0 ? 0 : pollMs),
    key: date,
  });
  return { review: value ?? null, fault: error ? t.text(messageFor(error)) : null };
}
