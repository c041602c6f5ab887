import { RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { CallOff, NextStepProps } from "@/app/_features/play/panels";
import { LobbyLink } from "@/app/_shell/lobby-link";
import { Button } from "@/components/ui/button";
import { clockNameOf } from "@/engine/rules/clock";
import { opponentOf } from "@/engine/rules/seat";
import type { MatchView } from "@/server/site/api-types";
import { type ComputerRequest, usePlayComputer } from "./use-play-computer";

/** The same terms again. Null unless the viewer played this match against the computer. */
function requestLike({ id, phase, you, players, rules, ranked, control }: MatchView): ComputerRequest | null {
  const opponent = you === null ? null : players[opponentOf(you)];
  if (opponent?.kind !== "computer") return null;
  const rematchOf = phase === "finished" ? id : undefined;
  return { level: opponent.id, rules, ranked, clock: clockNameOf(control), rematchOf };
}

export function PlayAgain({ view, action }: NextStepProps): ReactNode {
  const t = useWords();
  const { play, question } = usePlayComputer();
  const request = requestLike(view);
  if (!request) return null;
  return (
    <>
      <Button tone="main" icon={RotateCcw} disabled={action.isBusy} onClick={() => action.run(() => play(request))}>
        {t("computer.playAgain")}
      </Button>
      {question}
    </>
  );
}

function ToLobby({ view }: NextStepProps): ReactNode {
  return <LobbyLink isMain={view.you === null} />;
}

export const computerCallOff: CallOff = { afterCallOff: [PlayAgain, ToLobby] };
