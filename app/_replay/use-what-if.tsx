import { Split } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useOnDemand } from "@/app/_shell/use-on-demand";
import type { Controls } from "@/components/board/grid";
import { Button } from "@/components/ui/button";
import type { Cell } from "@/engine/rules/cell";
import type { WhatIfProps } from "./what-if";

const loadWhatIf = (): Promise<typeof import("./what-if")> => import("./what-if");

export type Branching = Omit<WhatIfProps, "firstAim" | "onClose">;

/**
 * The two ways into "what if" from the shot on show: `controls` for its board, and a button, which also holds the
 * dialog. `branching` is null while there is no judged shot on show.
 */
export function useWhatIf(branching: Branching | null, onOpen: () => void): { controls?: Controls; button: ReactNode } {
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
      <>
        <Button icon={Split} aria-haspopup="dialog" disabled={!branching} onClick={() => open(null)}>
          What if
        </Button>
        {branching && opened && loaded && (
          <loaded.WhatIf key={branching.number} {...branching} {...opened} onClose={() => setOpened(null)} />
        )}
      </>
    ),
  };
}
