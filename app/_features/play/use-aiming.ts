import { useState } from "react";
import { useWords } from "#words";
import { usePreferences } from "@/app/_shell/preferences-context";
import type { Device } from "@/components/board/grid";
import { targetsFor, toggleAim } from "@/components/board/salvo";
import type { Cell } from "@/engine/rules/cell";
import type { Position } from "@/engine/rules/position";
import type { MatchState } from "./use-match";

type Aiming = {
  /** Chosen, and not fired yet. */
  aimed: readonly Cell[];
  isOpen(cell: Cell): boolean;
  /** Several cells come only by typing a salvo. */
  press(cells: readonly Cell[], device: Device): void;
  fireSalvo(): void;
};

/** What a press on the enemy's waters does: it fires, or aims a shot or one of a salvo's. */
export function useAiming(live: MatchState, position: Position): Aiming {
  const t = useWords();
  const { view, pending } = live;
  const [{ tapToAim }] = usePreferences();
  const [chosen, setChosen] = useState<readonly Cell[]>([]);
  const isOver = view.phase === "finished";
  const isYourTurn = view.turn === view.you;
  const size = isYourTurn ? view.salvoSize : null;
  const targets = targetsFor(position, size ?? 1);
  const isOpen = (cell: Cell): boolean => targets.includes(cell);
  const aimed = isOver ? [] : chosen.filter(isOpen);

  function aim(cells: readonly Cell[]): void {
    live.showFault(null);
    setChosen(cells);
  }

  function press(cells: readonly Cell[], device: Device): void {
    const [cell] = cells;
    if (pending || isOver || !cell) return;
    const shut = cells.find((one) => !isOpen(one));
    if (shut) {
      const isFired = position.shots.some((shot) => shot.cell === shut);
      live.showFault(t(isFired ? "play.alreadyFired" : "play.cellIsEmpty", { cell: shut }));
    } else if (size !== null) aim(cells.length > 1 ? [...new Set(cells)].slice(0, size) : toggleAim(aimed, size, cell));
    else if (view.salvoSize === null && device === "touch" && tapToAim && cell !== aimed[0]) aim([cell]);
    else if (!isYourTurn) live.showFault(t("play.notYourTurn"));
    else {
      setChosen([]);
      void live.fire(cell);
    }
  }

  function fireSalvo(): void {
    if (pending) return;
    if (size === null) live.showFault(t("play.notYourTurn"));
    else if (aimed.length < size) live.showFault(t("play.aimMore", { count: size - aimed.length }));
    else void live.fireSalvo(aimed);
  }

  return { aimed, isOpen, press, fireSalvo };
}
