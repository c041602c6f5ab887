import { useEffect, useState } from "react";

/** A length of time that the server measured, and the moment on this page's steady timer when it arrived. */
export type TimeSync = { time: number; takenAt: number | null };

/** A stopwatch that runs on from that reading. For the time of day, use `useServerNow`. */
export function useNow({ time, takenAt }: TimeSync): number {
  const [tick, setTick] = useState<{ mountedAt: number; at: number } | null>(null);
  useEffect(() => {
    const mountedAt = performance.now();
    const timer = setInterval(() => setTick({ mountedAt, at: performance.now() }), 200);
    return () => clearInterval(timer);
  }, []);
  return tick ? time + Math.max(0, tick.at - (takenAt ?? tick.mountedAt)) : time;
}
