import clsx from "clsx";
import type { ReactNode } from "react";
import { seriesOf, termsOf } from "@/app/_match/words";
import type { Cell } from "@/engine/rules/cell";
import type { MatchState } from "./use-match";
import { shotOf, turnOf } from "./words";

function detailOf({ view, away }: MatchState, aimed: Cell | null): string {
  const isYourTurn = view.turn !== null && view.turn === view.you;
  const last = view.shots.at(-1);
  if (aimed && isYourTurn) return `Tap ${aimed} again to fire.`;
  if (view.turn !== null && away.includes(view.turn))
    return `They are away. ${view.clock ? "Their clock is running." : ""}`;
  if (last) return shotOf(view, last);
  return isYourTurn ? "Pick a cell in the enemy’s waters." : "No shots yet.";
}

export function TurnBanner({ live, aimed = null }: { live: MatchState; aimed?: Cell | null }): ReactNode {
  const { view, fault } = live;
  const isYourTurn = view.turn !== null && view.turn === view.you;
  return (
    <div
      className={clsx(
        "rounded-card border px-3 py-1 lg:px-4 lg:py-2.5",
        isYourTurn ? "border-signal bg-signal text-on-signal" : "border-line bg-surface",
      )}
    >
      <div className="flex items-baseline justify-between gap-3">
        <h1 className="truncate font-display text-lg font-semibold leading-6 lg:text-2xl lg:leading-8">
          {turnOf(view)}
        </h1>
        <p className={clsx("shrink-0 text-xs", !isYourTurn && "text-muted")}>{seriesOf(view) ?? termsOf(view)}</p>
      </div>
      <p
        key={fault}
        role={fault ? "alert" : undefined}
        className={clsx("truncate text-xs lg:text-sm", fault && "font-bold")}
      >
        {fault ?? detailOf(live, aimed)}
      </p>
    </div>
  );
}
