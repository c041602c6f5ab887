"use client";

import { Pause, Play, RotateCcw, SkipForward } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { useAction } from "@/app/_api/use-action";
import type { Tournament } from "@/app/_features/tournaments/types";
import { ConfirmButton } from "@/app/_shell/confirm-button";
import { Button } from "@/components/ui/button";
import { Fault } from "@/components/ui/fault";
import { Panel } from "@/components/ui/page";
import { RemovedPlayers } from "./removed-players";

export function OrganiserPanel({ tournament, children }: { tournament: Tournament; children?: ReactNode }): ReactNode {
  const t = useWords();
  const { id, state, paused, nextRoundAt, nextId, repeat, format, standings } = tournament;
  const { isBusy, fault, run } = useAction();
  const router = useRouter();
  const isOver = state === "finished" || state === "cancelled";
  if (isOver && nextId && tournament.removedCount === 0 && !children) return null;
  const pauseWords =
    format === "arena"
      ? t("tournaments.pausePairing")
      : nextRoundAt
        ? t("tournaments.pause")
        : t("tournaments.pauseAfterThisRound");
  const again = async (): Promise<void> =>
    router.push(`/tournament/${(await api().tournament.again.mutate({ id })).nextId}`);

  return (
    <Panel title={t("tournaments.youAreTheOrganiser")}>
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
            {standings.length < 2
              ? t("tournaments.startNeedsTwo")
              : t("tournaments.startWithPlayers", { count: standings.length })}
          </Button>
        )}
        {nextRoundAt && (
          <Button
            tone="main"
            icon={SkipForward}
            disabled={isBusy}
            onClick={() => run(() => api().tournament.nextRound.mutate({ id }))}
          >
            {t("tournaments.nextRoundNow")}
          </Button>
        )}
        {children}
        {state === "running" && (
          <>
            {(paused || tournament.round !== tournament.lastRound) && (
              <Button
                icon={paused ? Play : Pause}
                disabled={isBusy}
                onClick={() => run(() => api().tournament.pause.mutate({ id, paused: !paused }))}
              >
                {paused ? t("tournaments.resume") : pauseWords}
              </Button>
            )}
            <ConfirmButton
              question={t("tournaments.endTheTournamentNow")}
              consequence={`${t("tournaments.finishConsequence")}${repeat === "season" ? ` ${t("league.nextSeasonOpens")}` : ""}`}
              yes={t("tournaments.yesEndIt")}
              onConfirm={() => api().tournament.finish.mutate({ id })}
            >
              {t("tournaments.endEarly")}
            </ConfirmButton>
          </>
        )}
        <RemovedPlayers tournament={tournament} />
        {isOver && !nextId && (
          <Button icon={RotateCcw} disabled={isBusy} onClick={() => run(again)}>
            {t("tournaments.runItAgain")}
          </Button>
        )}
        {!isOver && (
          <ConfirmButton
            tone="quiet"
            question={t("tournaments.cancelTheTournament")}
            consequence={`${t("tournaments.cancelConsequence")}${repeat === "season" || (repeat && state === "open") ? ` ${t("tournaments.repeatEnds")}` : ""}`}
            yes={t("tournaments.yesCancelIt")}
            onConfirm={() => api().tournament.cancel.mutate({ id })}
          >
            {t("tournaments.cancelIt")}
          </ConfirmButton>
        )}
      </div>
      <Fault>{fault}</Fault>
    </Panel>
  );
}
