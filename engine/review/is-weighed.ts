import type { Review, WeighedReview } from "./review";

/** Whether it has the ledger. Pages ask, so this is apart from the code that makes a review. */
export function isWeighed(review: Review): review is WeighedReview {
  return review.players[0].par !== null;
}
