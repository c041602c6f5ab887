import { useEffect, useEffectEvent, useState } from "react";

export type Playhead = { position: number; total: number; moveTo(position: number): void };

/** Browsers refuse an address that changes many times a second, as it would while scrubbing. */
const addressSettlesMs = 200;

/** How many shots are shown. The arrow keys, Home and End move it, and the address follows it. */
export function usePlayhead(startAt: number, total: number): Playhead {
  const within = (position: number): number => Math.min(Math.max(position, 0), total);
  const [position, setPosition] = useState(within(startAt));
  const moveTo = (next: number): void => setPosition(within(next));

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.target instanceof HTMLInputElement || event.altKey || event.ctrlKey || event.metaKey) return;
    const next = { ArrowLeft: position - 1, ArrowRight: position + 1, Home: 0, End: total }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    moveTo(next);
  });
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  useEffect(() => {
    const search = position === total ? "" : `?shot=${position}`;
    if (search === location.search) return;
    const timer = setTimeout(() => history.replaceState(null, "", location.pathname + search), addressSettlesMs);
    return () => clearTimeout(timer);
  }, [position, total]);

  return { position, total, moveTo };
}
