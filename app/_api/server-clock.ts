// The tab's estimate of the server's time. It runs on `performance.now()`, because the device's clock may be wrong.

/** No answer takes this long to arrive, so a reading that is further behind means that the server's clock was set back. */
const longestLagMs = 10_000;

/** The server's time minus `performance.now()`. */
let offsetMs: number | null = null;

/** Takes a time that the server has just sent. One that was slow to arrive is ignored, or countdowns would gain time. */
export function noteServerTime(time: number): void {
  const readMs = time - performance.now();
  if (offsetMs === null || readMs > offsetMs || readMs < offsetMs - longestLagMs) offsetMs = readMs;
}

/** In a component that should move with the time, use `useServerNow`. */
export function serverNow(): number {
  return offsetMs === null ? Date.now() : offsetMs + performance.now();
}
