import { Split } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { useOnDemand } from "@/app/_shell/use-on-demand";
import type { Controls } from "@/components/board/grid";
import { Button } from "@/components/ui/button";
import type { Cell } from "@/engine/rules/cell";
import type { WhatIfProps } from "./what-if";

const loadWhatIf = (): Promise<typeof import("./what-if")> => import("./what-if");

export type Branching = Omit<WhatIfProps, "firstAim" | "onClose">;

/** `controls`, for the board of the shot on show, and `button` both open `dialog`. `branching` is null while no judged shot is on show. */
export function useWhatIf(
  branching: Branching | null,
  onOpen: () => void,
): { controls?: Controls; button: ReactNode; dialog: ReactNode } {
  const t = useWords();
  const [opened, setOpened] = useState<{ firstAim: Cell | null } | null>(null);
  const loaded = useOnDemand(loadWhatIf, opened !== null);
  const isOpen = (cell: Cell): boolean => branching?.start.shots.every((shot) => shot.cell !== cell) ?? false;

  function open(firstAim: Cell | null): void {
    onOpen();
    setOpened({ firstAim });
  }

  return {
    controls: branching ? { isInviting: isOpen, onPress: (cell) => isOpen(cell) && open(cell) } : undefined,
    button: (
      <Button
        icon={Split}
        aria-haspopup="dialog"
        disabled={!branching}
        className="max-sm:px-2.5"
        onClick={() => open(null)}
      >
        <span className="max-sm:sr-only">{t("reviews.whatIf")}</span>
      </Button>
    ),
    dialog: branching && opened && loaded && (
      <loaded.WhatIf {...branching} {...opened} onClose={() => setOpened(null)} />
    ),
  };
}
