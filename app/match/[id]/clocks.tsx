"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import { type TimeSync, useNow } from "@/app/_shell/use-now";
import { minutesAndSeconds } from "@/components/ui/words";
import type { Seat } from "@/engine/rules/seat";
import type { ClockView } from "@/engine/rules/view";
import type { MatchState } from "./use-match";

export const lowTimeMs = 15_000;

/** The time to place. */
export function Countdown({ clock, sync }: { clock: ClockView; sync: TimeSync }): ReactNode {
  const leftMs = Date.parse(clock.deadline) - useNow(sync);
  return (
    <span
      role="timer"
      aria-label="Time to place"
      className={clsx("text-2xl font-semibold tabular-nums", leftMs <= lowTimeMs && "text-signal")}
    >
      {minutesAndSeconds(leftMs)}
    </span>
  );
}

/** A seat's time for this shot, then its reserve. Whichever is running is the bold one. */
export function SeatClock({ live, seat }: { live: MatchState; seat: Seat }): ReactNode {
  const { clock, turn, players } = live.view;
  const now = useNow(live.sync);
  if (!clock || turn === null || players[seat].kind === "computer") return null;

  const isRunning = turn === seat;
  const spentMs = isRunning ? Math.max(0, now - Date.parse(clock.startedAt)) : 0;
  const shotLeftMs = clock.shotMs - spentMs;
  const reserveLeftMs = clock.reserveMs[seat] + Math.min(0, shotLeftMs);
  const isOnReserve = shotLeftMs <= 0;
  const isLow = isRunning && Date.parse(clock.deadline) - now <= lowTimeMs;
  return (
    <span
      role="timer"
      aria-label={`${players[seat].name}’s clock`}
      className={clsx(
        "flex items-baseline gap-1.5 tabular-nums",
        isLow && "-mx-1 rounded-md bg-signal px-1 *:text-on-signal!",
      )}
    >
      {!isOnReserve && (
        <span className={clsx("text-lg leading-6", isRunning ? "font-bold" : "text-muted")}>
          {minutesAndSeconds(shotLeftMs)}
        </span>
      )}
      <span className={isOnReserve ? "text-lg font-bold leading-6 text-signal" : "text-xs text-muted"}>
        {isOnReserve ? "" : "+"}
        {minutesAndSeconds(reserveLeftMs)}
      </span>
      <span className={isOnReserve ? "text-xs text-signal" : "sr-only"}>{isLow ? "low time" : "reserve"}</span>
    </span>
  );
}
