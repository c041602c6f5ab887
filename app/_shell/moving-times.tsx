"use client";

import { type ReactNode, useEffect, useEffectEvent } from "react";
import { useWords } from "#words";
import { LocalDate } from "@/components/ui/local-date";
import { timeAgo } from "@/words/dates";
import { roughDuration } from "@/words/durations";
import { useServerNow } from "./server-now";
import { useRefresh } from "./use-fresh-page";
import { useIsInView } from "./use-in-view";

/** "5 minutes ago", and the date once that says more. */
export function TimeAgo({ time }: { time: string }): ReactNode {
  const t = useWords();
  const ago = timeAgo(t, time, useServerNow(15_000));
  return ago ? <time dateTime={time}>{ago}</time> : <LocalDate time={time} />;
}

/** "3 hours". */
export function TimeUntil({ time }: { time: string }): ReactNode {
  const t = useWords();
  return <time dateTime={time}>{t.text(roughDuration(Math.max(0, Date.parse(time) - useServerNow(1000))))}</time>;
}

/** Calls `action` once the time has come and the page is in view. */
export function useWhenDue(time: string, action: () => void): void {
  // Each tab checks on its own 5 s timer, so that they do not all call the server in the same second.
  const hasCome = useServerNow(5000) >= Date.parse(time);
  const isDue = useIsInView() && hasCome;
  const act = useEffectEvent(action);
  useEffect(() => {
    if (isDue) act();
  }, [isDue]);
}

/** For a page that the server would render differently from this time on. */
export function RefreshAt({ time }: { time: string }): null {
  useWhenDue(time, useRefresh());
  return null;
}
