"use client";

import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { outcomeOf } from "@/app/_match/words";
import { type Sound, useSounds } from "@/app/_shell/sounds";
import { useNow } from "@/app/_shell/use-now";
import type { MatchView } from "@/server/site/api-types";
import { lowTimeMs } from "./clocks";
import type { MatchState } from "./use-match";
import { newsOf, turnOf } from "./words";

/** When the viewer's match is lost or called off if they do nothing. */
function ownDeadline({ clock, you, turn, phase, players }: MatchView): number | null {
  if (!clock || you === null) return null;
  const isDue = phase === "placing" ? !players[you].ready : turn === you;
  return isDue ? Date.parse(clock.deadline) : null;
}

function soundOf({ outcome, you, shots }: MatchView): Sound {
  if (outcome && you !== null) return outcome.winner === you ? "won" : "lost";
  return shots.at(-1)?.result ?? "found";
}

/** Tells what happens from now on, to the ear: by sounds, and in words for a screen reader. */
export function Announcer({ live }: { live: MatchState }): ReactNode {
  const { view, sync, away } = live;
  const [start] = useState(view);
  const playSound = useSounds();
  const now = useNow(sync);
  const isLow = (ownDeadline(view) ?? Number.POSITIVE_INFINITY) - now <= lowTimeMs;

  const moment = `${view.phase} ${view.shots.length}`;
  const heard = useRef(moment);
  const sound = useEffectEvent((named?: Sound) => playSound(named ?? soundOf(view)));
  useEffect(() => {
    if (heard.current !== moment) sound();
    heard.current = moment;
  }, [moment]);
  useEffect(() => {
    if (isLow) sound("low");
  }, [isLow]);

  const outcome = !start.outcome && outcomeOf(view);
  const hasBegun = start.phase === "placing" && view.phase === "battle" && view.shots.length === 0;
  return (
    <div role="log" aria-label="Announcements" className="sr-only">
      {hasBegun && <p>The battle has begun. {turnOf(view)}.</p>}
      {view.shots.slice(Math.max(start.shots.length, view.shots.length - 6)).map((shot) => (
        <p key={`${shot.seat}${shot.cell}`}>{newsOf(view, shot)}</p>
      ))}
      {away.map((seat) => (
        <p key={seat}>{view.players[seat].name} has lost the connection.</p>
      ))}
      {isLow && <p>Low on time: under {lowTimeMs / 1000} seconds.</p>}
      {outcome && <p>The match is over: {outcome.headline}.</p>}
    </div>
  );
}
