import clsx from "clsx";
import type { ReactNode } from "react";
import { anytimeInASentence, seriesOf, termsOf } from "@/app/_features/matches/words";
import { Each } from "@/components/ui/each";
import type { Cell } from "@/engine/rules/cell";
import type { Seat } from "@/engine/rules/seat";
import { usePanels } from "./panels";
import type { MatchState } from "./use-match";
import { shotOf, timeGivenBackOf, turnOf } from "./words";

/** In an anytime match no turn shows who fires first. */
function tieOf(you: Seat): string {
  return you === 0 ? "You win a tie" : "They win a tie";
}

function newsOf(live: MatchState, aimed: Cell | null): string | null {
  const { view, away, isDisconnected } = live;
  const isYourTurn = view.turn !== null && view.turn === view.you;
  if (isDisconnected && view.clock) return "No connection. The clock stops only if the site is down.";
  if (aimed && isYourTurn) return `Tap ${aimed} again to fire.`;
  const givenBack = timeGivenBackOf(live);
  if (givenBack) return givenBack;
  if (view.turn !== null && away.includes(view.turn))
    return `They are away. ${view.clock ? "Their clock is running." : ""}`;
  return null;
}

export function TurnBanner({ live, aimed = null }: { live: MatchState; aimed?: Cell | null }): ReactNode {
  const { view, fault } = live;
  const { huntOver } = usePanels(view);
  if (view.due && view.you !== null && view.turn === null) return <Each of={huntOver} view={view} />;
  const isYourTurn = view.turn !== null && view.turn === view.you;
  const last = view.shots.at(-1);
  // A line that wraps moves the board, so only news that matters more than that may do so.
  const lastShot = last && shotOf(view, last);
  const detail =
    fault ??
    newsOf(live, aimed) ??
    lastShot ??
    (view.pace === "anytime"
      ? anytimeInASentence
      : isYourTurn
        ? "Pick a cell in the enemy’s waters."
        : "No shots yet.");
  return (
    <div
      className={clsx(
        "rounded-card border px-3 py-1 lg:px-4 lg:py-2.5",
        isYourTurn ? "border-signal bg-signal text-on-signal" : "border-line bg-surface",
      )}
    >
      <div className="flex items-baseline justify-between gap-x-3 max-[19rem]:flex-wrap">
        <h1
          aria-label={turnOf(view)}
          className="flex min-w-0 grow font-display text-lg font-semibold leading-6 lg:text-2xl lg:leading-8"
        >
          {view.turn === null || isYourTurn ? (
            turnOf(view)
          ) : (
            <>
              <span translate="no" className="truncate">
                {view.players[view.turn].name}
              </span>
              <span className="shrink-0">’s turn</span>
            </>
          )}
        </h1>
        <p className={clsx("shrink-0 text-xs", !isYourTurn && "text-muted")}>
          {view.due && view.you !== null ? tieOf(view.you) : (seriesOf(view) ?? termsOf(view))}
        </p>
      </div>
      <p
        key={fault}
        role={fault ? "alert" : undefined}
        className={clsx("text-xs lg:text-sm", fault && "font-bold", detail === lastShot && "min-[19rem]:truncate")}
      >
        {detail}
      </p>
    </div>
  );
}
