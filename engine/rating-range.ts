const startingRange = 100;
const widenPerSecond = 20;
const unlimitedAfterMs = 25_000;

/** How far from their own rating a searching player accepts an opponent. It ends up unlimited. */
export function ratingRange(waitedMs: number): number {
  if (waitedMs >= unlimitedAfterMs) return Number.POSITIVE_INFINITY;
  return startingRange + widenPerSecond * Math.floor(Math.max(0, waitedMs) / 1000);
}
