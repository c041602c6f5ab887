import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { messageFor } from "@/app/_api/failures";
import { usePolling } from "@/app/_api/use-polled";
import type { ReviewState } from "@/server/site/api-types";

export type Reviewing = ReviewState | { state: "refused"; message: string; retry(): void };

/** Most reviews of a match that has just ended are ready within a second, so the first waits are short. */
const waitsMs = [0, 200, 200, 200, 300];
const laterWaitMs = 500;

/** Of a match on this site, or of the record of a game from elsewhere. */
export function useReview(of: { id: string } | { text: string }, total: number): Reviewing {
  const t = useWords();
  const { value, error, retry } = usePolling<ReviewState>(
    (options) => ("id" in of ? api().replay.review.query(of, options) : api().replay.reviewRecord.mutate(of, options)),
    { waitMs: (last, calls) => (last?.state === "done" ? null : (waitsMs[calls] ?? laterWaitMs)) },
  );
  if (error) return { state: "refused", message: t.text(messageFor(error)), retry };
  return value ?? { state: "working", done: 0, total };
}
