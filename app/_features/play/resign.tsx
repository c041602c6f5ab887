"use client";

import { Flag } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useAction } from "@/app/_api/use-action";
import { useUnmountSignal } from "@/app/_api/use-unmount-signal";
import { ConfirmButton } from "@/app/_shell/confirm-button";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Fault } from "@/components/ui/fault";
import type { MatchState } from "./use-match";

export function Resign({ live }: { live: MatchState }): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  if (live.view.hunt?.length === 0) {
    const consequence = "No rating changes. Any fleets that you have in the pool are withdrawn.";
    return (
      <ConfirmButton
        tone="quiet"
        icon={Flag}
        question="Call this match off?"
        consequence={consequence}
        yes="Yes, call it off"
        onConfirm={live.leave}
      >
        Call off
      </ConfirmButton>
    );
  }
  return (
    <>
      <Button tone="quiet" icon={Flag} onClick={() => setIsAsking(true)}>
        Resign
      </Button>
      {isAsking && <ResignDialog live={live} onClose={() => setIsAsking(false)} />}
    </>
  );
}

/** Closing it takes back a resignation that is still waiting for the connection. */
function ResignDialog({ live, onClose }: { live: MatchState; onClose(): void }): ReactNode {
  const { isBusy, fault, run } = useAction();
  const signal = useUnmountSignal();
  return (
    <Dialog title="Resign this match?" onClose={onClose}>
      <p className="mb-2 text-muted">It counts as a loss{live.view.ranked && ", and your rating will fall"}.</p>
      <Fault>{fault}</Fault>
      <div className="mt-5 flex flex-wrap justify-end gap-2">
        <Button onClick={onClose}>Keep playing</Button>
        <Button tone="main" disabled={isBusy} onClick={() => run(() => live.resign(signal()))}>
          Yes, resign
        </Button>
      </div>
    </Dialog>
  );
}
