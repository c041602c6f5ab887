import clsx from "clsx";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { Dock, PlacingTools } from "@/components/placing/placing-tools";
import { message } from "@/words/message";
import type { DraftState } from "./use-draft";

const advice = {
  whole: message("matches.wholeFleetAdvice"),
  unfinished: message("matches.unfinishedFleetAdvice"),
};

/**
 * All that stands beside the board while a fleet is being placed. `children` is the button that sends the fleet. Until
 * every ship is placed the dock replaces that button, so that on a phone everything fits under the board.
 */
export function DraftTools({
  draft,
  isLoaded,
  setDraft,
  shuffle,
  children,
}: DraftState & { children: ReactNode }): ReactNode {
  const t = useWords();
  // A draft that has not loaded counts as whole, like the random fleet that follows, so the button does not jump.
  const isWhole = !isLoaded || draft.placed.length === draft.rules.ships.length;
  return (
    <>
      <p
        role="status"
        className={clsx("min-h-9 px-1 text-sm/4.5", draft.note?.isFault ? "font-medium text-signal" : "text-muted")}
      >
        {t.text(draft.note?.text ?? advice[isWhole ? "whole" : "unfinished"])}
      </p>
      {isWhole ? children : <Dock draft={draft} onChange={setDraft} />}
      <PlacingTools draft={draft} onChange={setDraft} onShuffle={shuffle} />
    </>
  );
}
