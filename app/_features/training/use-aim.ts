import { useState } from "react";
import { useWords } from "#words";
import { usePreferences } from "@/app/_shell/preferences-context";
import type { Controls, Device } from "@/components/board/grid";
import type { Cell } from "@/engine/rules/cell";
import type { Position } from "@/engine/rules/position";

/** `note` says why the last press has not fired. */
export type Aim = { controls: Controls; aimed: Cell | null; note: string | null };

/** Turns presses on a board into shots, for someone who hunts alone. `onFire` is null while no shot can be taken. */
export function useAim({ shots }: Pick<Position, "shots">, onFire: ((cell: Cell) => void) | null): Aim {
  const t = useWords();
  const [{ tapToAim }] = usePreferences();
  const [pressed, setPressed] = useState<Cell | null>(null);
  const isOpen = (cell: Cell): boolean => !shots.some((shot) => shot.cell === cell);
  const aimed = pressed && isOpen(pressed) ? pressed : null;

  function onPress(cell: Cell, device: Device): void {
    if (!onFire) return;
    const fires = isOpen(cell) && (device !== "touch" || !tapToAim || cell === aimed);
    setPressed(fires ? null : cell);
    if (fires) onFire(cell);
  }

  return {
    controls: { onPress, isInviting: (cell) => onFire !== null && isOpen(cell) },
    aimed,
    note: pressed && (aimed ? t("training.tapAgain", { cell: aimed }) : t("training.cellTaken", { cell: pressed })),
  };
}
