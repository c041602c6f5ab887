import { useSearchParams } from "next/navigation";
import { useEffect, useEffectEvent, useState } from "react";

const speeds = [1, 2, 4, 0.5];

export type Playhead = {
  position: number;
  total: number;
  isPlaying: boolean;
  speed: number;
  /** Single shots are being looked at, and not the summary. Any move makes it so. */
  isStepping: boolean;
  /** How many shots may be shown in a list or a chart without giving away what is to come. */
  revealed: number;
  /** It also pauses. */
  moveTo(position: number): void;
  toggle(): void;
  pause(): void;
  stopStepping(): void;
  changeSpeed(): void;
};

const shotMs = 1000;
/** Browsers refuse an address that changes many times a second, as it would while scrubbing. */
const addressSettlesMs = 200;

/**
 * How many shots are shown. The arrow keys, Home, End and Space move it, and the address follows it. It starts at the
 * summary, or with `startsAtFirstShot` before the first shot, for someone who does not know the result.
 */
export function usePlayhead(total: number, { startsAtFirstShot = false } = {}): Playhead {
  const within = (position: number): number => Math.min(Math.max(position, 0), total);
  // The page's props would not do: after Back they are those of the address at which the page was first opened.
  const query = useSearchParams();
  const asked = Number.parseInt(query.get("shot") ?? "", 10);
  const usualStart = startsAtFirstShot && !query.has("summary") ? 0 : null;
  const start = Number.isNaN(asked) ? usualStart : within(asked);
  const [isStepping, setIsStepping] = useState(start !== null);
  const [position, setPosition] = useState(start ?? total);
  const [revealed, setRevealed] = useState(startsAtFirstShot ? position : total);
  if (position > revealed) setRevealed(position);
  const [wasStarted, setWasStarted] = useState(false);
  const [speed, setSpeed] = useState(1);
  const isPlaying = wasStarted && position < total;

  function moveTo(next: number): void {
    setWasStarted(false);
    setIsStepping(true);
    setPosition(within(next));
  }

  function toggle(): void {
    if (position === total) setPosition(0);
    setIsStepping(true);
    setWasStarted(!isPlaying);
  }

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => setPosition(position + 1), shotMs / speed);
    return () => clearTimeout(timer);
  }, [isPlaying, position, speed]);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    // Only text boxes and sliders keep the arrow keys. A clicked tab holds the focus, and must not take Left and Right
    // from the replay. Up and Down still move between tabs.
    const usesArrows =
      event.target instanceof Element && event.target.matches('input:not([type="checkbox"], [type="radio"])');
    const isTaken = usesArrows || event.defaultPrevented || document.querySelector("dialog[open]") !== null;
    if (isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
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
    const isUsualStart = startsAtFirstShot ? isStepping && position === 0 : !isStepping;
    const search = isUsualStart ? "" : isStepping ? `?shot=${position}` : "?summary";
    function write(): void {
      if (search !== location.search) history.replaceState(null, "", location.pathname + search);
    }
    const timer = setTimeout(write, addressSettlesMs);
    // Writes the address before a link is followed, or Back would return to an older shot.
    const writeBeforeLeaving = ({ target }: Event): unknown =>
      target instanceof Element && target.closest("a") && write();
    addEventListener("click", writeBeforeLeaving, true);
    return () => {
      clearTimeout(timer);
      removeEventListener("click", writeBeforeLeaving, true);
    };
  }, [position, isStepping, startsAtFirstShot]);

  const changeSpeed = (): void => setSpeed(speeds[speeds.indexOf(speed) + 1] ?? 1);
  const pause = (): void => setWasStarted(false);

  function stopStepping(): void {
    pause();
    setIsStepping(false);
    setPosition(total);
  }

  return { position, total, isPlaying, speed, isStepping, revealed, moveTo, toggle, pause, stopStepping, changeSpeed };
}
