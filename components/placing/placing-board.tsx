"use client";

import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import type { Cell } from "@/engine/rules/cell";
import { cellsOf } from "@/engine/rules/placement";
import { Board } from "../board/board";
import type { Controls } from "../board/grid";
import { type Draft, drop, fits, keptClear, landing, pickUp, putBack, restingShips, rotate, shipAt } from "./draft";

export function PlacingBoard({ draft, onChange }: { draft: Draft; onChange(draft: Draft): void }): ReactNode {
  const t = useWords();
  const [pointed, setPointed] = useState<Cell | null>(null);
  const { held } = draft;
  const gripped = pointed ?? (held?.origin && cellsOf(held.origin)[held.grip]);
  const preview = held && gripped && landing(held, gripped, draft.rules.size);

  const controls: Controls = {
    onPoint: setPointed,
    isInviting: (cell) => held !== null || shipAt(draft, cell) !== undefined,
    onPress(cell, device) {
      const isOtherShip = device !== "keyboard" && restingShips(draft).some((ship) => ship === shipAt(draft, cell));
      onChange(held && !(isOtherShip && held.origin) ? drop(draft, cell) : pickUp(draft, cell));
    },
    onKey(key, cell) {
      if (key === "Escape") onChange(putBack(draft));
      else if (key === "r") onChange(rotate(held ? draft : pickUp(draft, cell)));
      else return false;
      return true;
    },
    drag: {
      onStart(cell) {
        if (!cell) return held !== null && held.origin === null;
        const next = pickUp(draft, cell);
        onChange(next);
        return next.held !== null;
      },
      onEnd: (cell) => onChange(cell ? drop(draft, cell) : putBack(draft)),
    },
  };

  return (
    <Board
      label={t("placing.yourWaters")}
      size={draft.rules.size}
      ships={draft.placed}
      cleared={keptClear(draft)}
      lifted={held?.origin}
      held={preview ? { placement: preview, fits: fits(draft, preview) } : null}
      blocked={draft.note?.blocked}
      controls={controls}
    />
  );
}
