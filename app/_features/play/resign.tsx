"use client";

import { Flag } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { useAction } from "@/app/_api/use-action";
import { useUnmountSignal } from "@/app/_api/use-unmount-signal";
import { ConfirmButton } from "@/app/_shell/confirm-button";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Fault } from "@/components/ui/fault";
import { usePanels } from "./panels";
import type { MatchState } from "./use-match";

export function Resign({ live }: { live: MatchState }): ReactNode {
  const t = useWords();
  const [isAsking, setIsAsking] = useState(false);
  const Leave = usePanels().leaving[live.view.origin];
  if (live.view.hunt?.length === 0) {
    if (Leave) return <Leave leave={live.leave} />;
    const consequence = t("play.callOffConsequence");
    return (
      <ConfirmButton
        tone="quiet"
        icon={Flag}
        question={t("play.callThisMatchOff")}
        consequence={consequence}
        yes={t("play.yesCallItOff")}
        onConfirm={live.leave}
      >
        {t("play.callOff")}
      </ConfirmButton>
    );
  }
  return (
    <>
      <Button tone="quiet" icon={Flag} onClick={() => setIsAsking(true)}>
        {t("play.resign")}
      </Button>
      {isAsking && <ResignDialog live={live} onClose={() => setIsAsking(false)} />}
    </>
  );
}

/** Closing it takes back a resignation that is still waiting for the connection. */
function ResignDialog({ live, onClose }: { live: MatchState; onClose(): void }): ReactNode {
  const t = useWords();
  const { isBusy, fault, run } = useAction();
  const signal = useUnmountSignal();
  return (
    <Dialog title={t("play.resignThisMatch")} onClose={onClose}>
      <p className="mb-2 text-muted">
        {live.view.ranked ? t("play.rankedResignation") : t("play.unrankedResignation")}
      </p>
      <Fault>{fault}</Fault>
      <div className="mt-5 flex flex-wrap justify-end gap-2">
        <Button onClick={onClose}>{t("play.keepPlaying")}</Button>
        <Button tone="main" disabled={isBusy} onClick={() => run(() => live.resign(signal()))}>
          {t("play.yesResign")}
        </Button>
      </div>
    </Dialog>
  );
}
