import clsx from "clsx";
import type { ReactNode } from "react";
import { Dock, PlacingTools } from "@/components/placing/placing-tools";
import type { DraftState } from "./use-draft";

/** All that stands beside the board while a fleet is being placed. */
export function DraftTools({ draft, setDraft, shuffle }: DraftState): ReactNode {
  return (
    <>
      <PlacingTools draft={draft} onChange={setDraft} onShuffle={shuffle} />
      <p
        role="status"
        className={clsx("min-h-10 px-1 text-sm", draft.note?.isFault ? "font-medium text-signal" : "text-muted")}
      >
        {draft.note?.text ?? "Keep this fleet, or drag a ship to move it. You can also tap a ship, then its new place."}
      </p>
      <Dock draft={draft} onChange={setDraft} />
    </>
  );
}
