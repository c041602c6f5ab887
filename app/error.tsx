"use client";

import { type ReactNode, useEffect, useState } from "react";
import { useWords } from "#words";
import { Button } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";
import { isSiteUp } from "./_api/health";

const redrawAtMostEveryMs = 10_000;
let redrawnAt = Number.NEGATIVE_INFINITY;

/** Next gives a `digest` only to an error that came from the server. */
export type ErrorProps = { error: Error & { digest?: string }; reset(): void };

/** Recovers without a click where it can, by rendering again or reloading, since a player's clock may be running. */
export default function ErrorPage({ error, reset }: ErrorProps): ReactNode {
  const t = useWords();
  const isFromServer = error.digest !== undefined;
  useEffect(() => {
    if (isFromServer || performance.now() - redrawnAt < redrawAtMostEveryMs) return;
    redrawnAt = performance.now();
    reset();
  }, [isFromServer, reset]);

  const [isDown, setIsDown] = useState(false);
  useEffect(() => {
    let isStopped = false;
    async function check(wasDown: boolean): Promise<void> {
      const isUp = await isSiteUp();
      if (isStopped) return;
      setIsDown(!isUp);
      if (!isUp) setTimeout(check, 1000, true);
      else if (wasDown) location.reload();
    }
    void check(false);
    return () => {
      isStopped = true;
    };
  }, []);

  return (
    <DeadEnd
      title={isDown ? t("failure.reconnecting") : t("failure.pageFailed")}
      text={`${isFromServer || isDown ? t("failure.serverDown") : t("failure.browserFailed")} ${t("failure.nothingLost")}`}
    >
      <Button tone="main" onClick={() => location.reload()}>
        {t("failure.tryAgain")}
      </Button>
    </DeadEnd>
  );
}
