"use client";

import clsx from "clsx";
import { Eraser, RotateCw, Shuffle } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { shipsBesides } from "@/engine/rules/fleet";
import { ShipIcon } from "../board/ship";
import { Button } from "../ui/button";
import { clear, type Draft, rotate, takeFromDock } from "./draft";

type PlacingToolsProps = { draft: Draft; onChange(draft: Draft): void; onShuffle(): void };

export function PlacingTools({ draft, onChange, onShuffle }: PlacingToolsProps): ReactNode {
  const t = useWords();
  return (
    <div className="flex flex-wrap gap-2 *:flex-1">
      <Button icon={RotateCw} onClick={() => onChange(rotate(draft))}>
        {t("placing.rotate")}
      </Button>
      <Button icon={Shuffle} onClick={onShuffle}>
        {t("placing.shuffle")}
      </Button>
      <Button icon={Eraser} onClick={() => onChange(clear(draft))}>
        {t("placing.clear")}
      </Button>
    </div>
  );
}

/** The ships that are not on the board. Those of a kind share a button, so that they fit one row of a phone. */
export function Dock({ draft, onChange }: { draft: Draft; onChange(draft: Draft): void }): ReactNode {
  const t = useWords();
  const docked = shipsBesides(draft.rules, draft.placed);
  const kinds = new Map(docked.map((ship) => [ship.ship, ship]));
  return (
    <ul aria-label={t("placing.shipsToPlace")} className="flex flex-wrap gap-1 sm:gap-2">
      {[...kinds.values()].map((ship) => {
        const isHeld = draft.held?.ship.ship === ship.ship;
        const count = docked.filter((other) => other.ship === ship.ship).length;
        return (
          <li key={ship.ship}>
            <button
              type="button"
              aria-label={t(`ship.${ship.ship}`) + (count > 1 ? ` ×${count}` : "")}
              aria-pressed={isHeld}
              className={clsx(
                "flex min-h-13 touch-none items-center gap-1 rounded-control border px-1.5 text-sm sm:px-2 sm:text-lg",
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
              {count > 1 && `×${count}`}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
