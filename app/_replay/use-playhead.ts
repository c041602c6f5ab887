import { useEffect, useEffectEvent, useState } from "react";

const speeds = [1, 2, 4, 0.5];

export type Playhead = {
  position: number;
  total: number;
  isPlaying: boolean;
  speed: number;
  /** It also pauses. */
  moveTo(position: number): void;
  toggle(): void;
  changeSpeed(): void;
};

const shotMs = 1000;
/** Browsers refuse an address that changes many times a second, as it would while scrubbing. */
const addressSettlesMs = 200;

/** How many shots are shown. The arrow keys, Home, End and Space move it, and the address follows it. */
export function usePlayhead(startAt: number, total: number): Playhead {
  const within = (position: number): number => Math.min(Math.max(position, 0), total);
  const [position, setPosition] = useState(within(startAt));
  const [wasStarted, setWasStarted] = useState(false);
  const [speed, setSpeed] = useState(1);
  const isPlaying = wasStarted && position < total;

  function moveTo(next: number): void {
    setWasStarted(false);
    setPosition(within(next));
  }

  function toggle(): void {
    if (position === total) setPosition(0);
    setWasStarted(!isPlaying);
  }

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => setPosition(position + 1), shotMs / speed);
    return () => clearTimeout(timer);
  }, [isPlaying, position, speed]);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const usesArrows =
      event.target instanceof Element && event.target.matches('input:not([type="checkbox"]), dialog *');
    if (usesArrows || event.altKey || event.ctrlKey || event.metaKey) return;
    const next = { ArrowLeft: position - 1, ArrowRight: position + 1, Home: 0, End: total }[event.key];
    if (next !== undefined) moveTo(next);
    else if (event.key === " " && event.target instanceof Element && event.target.matches("body, h1")) toggle();
    else return;
    event.preventDefault();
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

  const changeSpeed = (): void => setSpeed(speeds[speeds.indexOf(speed) + 1] ?? 1);
  return { position, total, isPlaying, speed, moveTo, toggle, changeSpeed };
}
