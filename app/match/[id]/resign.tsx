"use client";

import { Flag } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import type { MatchState } from "./use-match";

export function Resign({ live }: { live: MatchState }): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  const close = (): void => setIsAsking(false);
  return (
    <>
      <Button tone="quiet" icon={Flag} onClick={() => setIsAsking(true)}>
        Resign
      </Button>
      {isAsking && (
        <Dialog title="Resign this match?" onClose={close}>
          <p className="text-muted">It counts as a loss{live.view.ranked && ", and your rating will fall"}.</p>
          <div className="mt-5 flex justify-end gap-2">
            <Button onClick={close}>Keep playing</Button>
            <Button tone="main" onClick={() => live.resign().then(close)}>
              Yes, resign
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
