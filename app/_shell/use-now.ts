import { useEffect, useState } from "react";

/** A reading of some clock, and the moment on this page's steady timer when it was taken. */
export type TimeSync = { time: number; takenAt: number | null };

/** Carries a reading forward. It never asks the device for the time of day, which may be wrong. */
export function useNow({ time, takenAt }: TimeSync): number {
  const [tick, setTick] = useState<{ mountedAt: number; at: number } | null>(null);
  useEffect(() => {
    const mountedAt = performance.now();
    const timer = setInterval(() => setTick({ mountedAt, at: performance.now() }), 200);
    return () => clearInterval(timer);
  }, []);
  return tick ? time + Math.max(0, tick.at - (takenAt ?? tick.mountedAt)) : time;
}
