"use client";

import { type ReactNode, useSyncExternalStore } from "react";
import { dayAndTime, longDate } from "./words";

const never = (): (() => void) => () => {};

/** The viewer's time zone. The server cannot know it, so its HTML has UTC until the page is live. */
export function useTimeZone(): string {
  return useSyncExternalStore(
    never,
    () => Intl.DateTimeFormat().resolvedOptions().timeZone,
    () => "UTC",
  );
}

/** The day on which `time` fell where the viewer is. */
export function LocalDate({ time }: { time: string }): ReactNode {
  return <time dateTime={time}>{longDate(time, useTimeZone())}</time>;
}

export function LocalTime({ time }: { time: string }): ReactNode {
  return <time dateTime={time}>{dayAndTime(time, useTimeZone())}</time>;
}
