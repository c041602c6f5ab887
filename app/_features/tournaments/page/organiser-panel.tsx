"use client";

import { Pause, Play, RotateCcw, SkipForward } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { api } from "@/app/_api/client";
import { useAction } from "@/app/_api/use-action";
import type { Tournament } from "@/app/_features/tournaments/types";
import { ConfirmButton } from "@/app/_shell/confirm-button";
import { Button } from "@/components/ui/button";
import { Fault } from "@/components/ui/fault";
import { Panel } from "@/components/ui/page";
import { RemovedPlayers } from "./removed-players";

export function OrganiserPanel({ tournament }: { tournament: Tournament }): ReactNode {
  const { id, state, paused, nextRoundAt, nextId, repeat, format, standings } = tournament;
  const { isBusy, fault, run } = useAction();
  const router = useRouter();
  const isOver = state === "finished" || state === "cancelled";
  if (isOver && nextId && tournament.removedCount === 0) return null;
  const pauseWords = format === "arena" ? "Pause pairing" : nextRoundAt ? "Pause" : "Pause after this round";
  const again = async (): Promise<void> =>
    router.push(`/tournament/${(await api().tournament.again.mutate({ id })).nextId}`);

  return (
    <Panel title="You are the organiser">
      <div className="flex flex-wrap gap-2 *:grow">
        {state === "open" && (
          <Button
            tone="main"
            size="large"
            icon={Play}
            className="w-full"
            disabled={isBusy || standings.length < 2}
            onClick={() => run(() => api().tournament.start.mutate({ id }))}
          >
            {standings.length < 2 ? "Start, once two have joined" : `Start with ${standings.length} players`}
          </Button>
        )}
        {nextRoundAt && (
          <Button
            tone="main"
            icon={SkipForward}
            disabled={isBusy}
            onClick={() => run(() => api().tournament.nextRound.mutate({ id }))}
          >
            Next round now
          </Button>
        )}
        {state === "running" && (
          <>
            <Button
              icon={paused ? Play : Pause}
              disabled={isBusy}
              onClick={() => run(() => api().tournament.pause.mutate({ id, paused: !paused }))}
            >
              {paused ? "Resume" : pauseWords}
            </Button>
            <ConfirmButton
              question="End the tournament now?"
              consequence="The standings so far become final. Matches that are still being played go on, and do not count."
              yes="Yes, end it"
              onConfirm={() => api().tournament.finish.mutate({ id })}
            >
              End early
            </ConfirmButton>
          </>
        )}
        <RemovedPlayers tournament={tournament} />
        {isOver && !nextId && (
          <Button icon={RotateCcw} disabled={isBusy} onClick={() => run(again)}>
            Run it again
          </Button>
        )}
        {!isOver && (
          <ConfirmButton
            tone="quiet"
            question="Cancel the tournament?"
            consequence={`It ends with no winner.${repeat && state === "open" ? " It is not repeated either." : ""}`}
            yes="Yes, cancel it"
            onConfirm={() => api().tournament.cancel.mutate({ id })}
          >
            Cancel it
          </ConfirmButton>
        )}
      </div>
      <Fault>{fault}</Fault>
    </Panel>
  );
}
