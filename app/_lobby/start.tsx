"use client";

import { Crosshair } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { Fault } from "@/components/ui/field";
import { withQuery } from "../_api/address";
import { useAction } from "../_api/use-action";
import { useLobby } from "../_shell/lobby-context";
import { useViewer } from "../_shell/session";
import { Headline } from "./headline";

/** The lobby's address for someone who pressed Play ranked, and had to sign up or in first. */
const carryOn = "/?play=ranked";

export function Start(): ReactNode {
  const isMember = useViewer()?.kind === "member";
  const { join } = useLobby();
  const { fault, run } = useAction();
  const playRanked = (): Promise<void> => run(() => join({ rules: ["classic"] }));

  const resume = useEffectEvent(playRanked);
  useEffect(() => {
    if (!isMember || location.pathname + location.search !== carryOn) return;
    history.replaceState(null, "", "/");
    void resume();
  }, [isMember]);

  return (
    <>
      <Headline title="Find their fleet before they find yours">
        Ranked Battleship in real time. A match takes about five minutes.
      </Headline>
      <div className="flex flex-wrap gap-3 *:max-sm:grow">
        {isMember ? (
          <Button tone="main" size="large" icon={Crosshair} onClick={playRanked}>
            Play ranked
          </Button>
        ) : (
          <ButtonLink tone="main" size="large" icon={Crosshair} href={withQuery("/signup", { next: carryOn })}>
            Play ranked
          </ButtonLink>
        )}
      </div>
      <Fault>{fault}</Fault>
    </>
  );
}
