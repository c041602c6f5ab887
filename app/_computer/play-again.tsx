import { RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { clockNameOf } from "@/engine/rules/clock";
import { opponentOf } from "@/engine/rules/seat";
import type { MatchView } from "@/server/site/api-types";
import type { Action } from "../_api/use-action";
import { type ComputerRequest, usePlayComputer } from "./use-play-computer";

/** The same terms again. Null unless the viewer played this match against the computer. */
export function requestLike({ id, phase, you, players, rules, ranked, control }: MatchView): ComputerRequest | null {
  const opponent = you === null ? null : players[opponentOf(you)];
  if (opponent?.kind !== "computer") return null;
  const rematchOf = phase === "finished" ? id : undefined;
  return { level: opponent.id, rules, ranked, clock: clockNameOf(control), rematchOf };
}

export function PlayAgain({ request, action }: { request: ComputerRequest; action: Action }): ReactNode {
  const { play, question } = usePlayComputer();
  return (
    <>
      <Button tone="main" icon={RotateCcw} disabled={action.isBusy} onClick={() => action.run(() => play(request))}>
        Play again
      </Button>
      {question}
    </>
  );
}
