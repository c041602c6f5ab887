"use client";

import clsx from "clsx";
import { Eraser, RotateCw, Shuffle } from "lucide-react";
import type { ReactNode } from "react";
import { shipsBesides } from "@/engine/rules/fleet";
import { ShipIcon } from "../board/ship";
import { Button } from "../ui/button";
import { clear, type Draft, rotate, takeFromDock } from "./draft";

type PlacingToolsProps = { draft: Draft; onChange(draft: Draft): void; onShuffle(): void };

export function PlacingTools({ draft, onChange, onShuffle }: PlacingToolsProps): ReactNode {
  return (
    <div className="flex flex-wrap gap-2 *:flex-1">
      <Button icon={RotateCw} onClick={() => onChange(rotate(draft))}>
        Rotate
      </Button>
      <Button icon={Shuffle} onClick={onShuffle}>
        Shuffle
      </Button>
      <Button icon={Eraser} onClick={() => onChange(clear(draft))}>
        Clear
      </Button>
    </div>
  );
}

/** The ships that are not on the board. */
export function Dock({ draft, onChange }: { draft: Draft; onChange(draft: Draft): void }): ReactNode {
  const docked = shipsBesides(draft.rules, draft.placed);
  if (docked.length === 0) return null;
  return (
    <ul aria-label="Ships to place" className="flex flex-wrap gap-2">
      {docked.map((ship) => {
        const isHeld = draft.held?.ship === ship;
        return (
          <li key={draft.rules.ships.indexOf(ship)}>
            <button
              type="button"
              aria-label={ship.ship}
              aria-pressed={isHeld}
              className={clsx(
                "flex min-h-10 touch-none items-center rounded-control border px-2 text-lg",
                isHeld ? "border-focus bg-raised" : "border-line",
              )}
              onPointerDown={({ target, pointerId }) => {
                // A finger's events stay with what it first touched, unless that lets go. A drag needs the board to get them.
                if (target instanceof Element) target.releasePointerCapture(pointerId);
                onChange(takeFromDock(draft, ship));
              }}
              onClick={() => onChange(takeFromDock(draft, ship))}
            >
              <ShipIcon ship={ship} />
            </button>
          </li>
        );
      })}
    </ul>
  );
}
