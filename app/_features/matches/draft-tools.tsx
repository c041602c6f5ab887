import clsx from "clsx";
import type { ReactNode } from "react";
import { Dock, PlacingTools } from "@/components/placing/placing-tools";
import type { DraftState } from "./use-draft";

const advice = {
  whole: "Only you see this fleet. Keep it, or drag a ship. You can also tap a ship, then its new place.",
  unfinished: "Pick a ship from below, then its place.",
};

/**
 * All that stands beside the board while a fleet is being placed. `children` is the button that sends the fleet. The dock
 * has its place until the fleet is whole, so that on a phone everything fits under the board.
 */
export function DraftTools({
  draft,
  isLoaded,
  setDraft,
  shuffle,
  children,
}: DraftState & { children: ReactNode }): ReactNode {
  // The server's render has no fleet yet. The one that is then drawn is whole, and the button must not jump.
  const isWhole = !isLoaded || draft.placed.length === draft.rules.ships.length;
  return (
    <>
      <p
        role="status"
        className={clsx("min-h-9 px-1 text-sm/4.5", draft.note?.isFault ? "font-medium text-signal" : "text-muted")}
      >
        {draft.note?.text ?? advice[isWhole ? "whole" : "unfinished"]}
      </p>
      {isWhole ? children : <Dock draft={draft} onChange={setDraft} />}
      <PlacingTools draft={draft} onChange={setDraft} onShuffle={shuffle} />
    </>
  );
}
