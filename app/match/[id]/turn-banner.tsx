import clsx from "clsx";
import type { ReactNode } from "react";
import { resultOf } from "@/app/_match/words";
import type { MatchView } from "@/server/api/types";
import type { Live } from "./use-match";

export function turnOf({ turn, you, players, phase }: MatchView): string {
  if (phase === "placing") return "Fleets are being placed";
  if (turn === null) return "The last ship is down";
  return turn === you ? "Your turn" : `${players[turn].name}’s turn`;
}

export function lastShotOf({ shots, you, players }: MatchView): string | null {
  const shot = shots.at(-1);
  if (!shot) return null;
  return `${shot.seat === you ? "You" : players[shot.seat].name} fired at ${shot.cell}: ${resultOf(shot)}.`;
}

export function TurnBanner({ live }: { live: Live }): ReactNode {
  const { view, fault } = live;
  const isYourTurn = view.turn !== null && view.turn === view.you;
  const detail = fault ?? lastShotOf(view) ?? (isYourTurn ? "Pick a cell in the enemy’s waters." : "No shots yet.");
  return (
    <div
      role="status"
      className={clsx(
        "rounded-card border px-3 py-1 lg:px-4 lg:py-2.5",
        isYourTurn ? "border-signal bg-signal text-on-signal" : "border-line bg-surface",
      )}
    >
      <h1 className="truncate font-display text-lg font-semibold leading-6 lg:text-2xl lg:leading-8">{turnOf(view)}</h1>
      <p className={clsx("truncate text-xs lg:text-sm", fault && "font-bold")}>{detail}</p>
    </div>
  );
}
