"use client";

import { type ReactNode, useEffect, useState } from "react";
import { Button } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/page";

/** After an outage it loads by itself, since a player's clock runs again from then. */
export default function ErrorPage(): ReactNode {
  const [isDown, setIsDown] = useState(false);
  useEffect(() => {
    let isStopped = false;
    async function check(wasDown: boolean): Promise<void> {
      const isUp = await fetch("/api/health").then(
        ({ ok }) => ok,
        () => false,
      );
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
      title={isDown ? "Reconnecting…" : "This page did not load"}
      text="The server could not answer just now. Your matches and ratings are safe."
    >
      <Button tone="main" onClick={() => location.reload()}>
        Try again
      </Button>
    </DeadEnd>
  );
}
