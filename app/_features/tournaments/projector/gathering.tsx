"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { useAction } from "@/app/_api/use-action";
import type { Tournament } from "@/app/_features/tournaments/types";
import { describeTournament, formatWords } from "@/app/_features/tournaments/words";
import { useViewer } from "@/app/_shell/session";
import { useSite } from "@/app/_shell/site";
import { Button } from "@/components/ui/button";
import { Fault } from "@/components/ui/fault";
import { LocalLinkNote } from "@/components/ui/local-link-note";
import { QrCode } from "@/components/ui/qr-code";

/** The more who have joined, the smaller their names. Past the last size, only the latest are shown. */
const sizes = [
  { most: 8, style: "grid-cols-1 text-[1.6em]" },
  { most: 24, style: "grid-cols-2 text-[1.15em]" },
  { most: 45, style: "grid-cols-3 text-[0.9em]" },
  { most: 72, style: "grid-cols-4 text-[0.75em]" },
] as const;

/** Before the start: the code to scan, and who has joined. */
export function Gathering({ tournament, url }: { tournament: Tournament; url: string }): ReactNode {
  const t = useWords();
  const { id, standings, organiser, ranked } = tournament;
  const viewerId = useViewer()?.id;
  const { guests } = useSite();
  const { isBusy, fault, run } = useAction();
  const { most, style } = sizes.find((size) => standings.length <= size.most) ?? sizes[3];

  return (
    <div className="flex min-h-0 grow gap-[2em]">
      <div className="grid w-[22em] shrink-0 grid-cols-1 content-start gap-[0.4em] text-center">
        <div className="aspect-square">
          <QrCode text={url} label={t("tournaments.qrCode")} />
        </div>
        <p className="font-display text-[1.25em] font-semibold leading-tight">
          {!ranked && guests ? t("tournaments.scanWithoutAccount") : t("tournaments.scanToPlay")}
        </p>
        <p translate="no" className="wrap-anywhere text-[0.8em]">
          {url}
        </p>
        <div className="text-[0.6em]">
          <LocalLinkNote url={url} />
        </div>
      </div>
      <div className="flex min-w-0 grow flex-col gap-[0.5em]">
        <div className="flex items-center justify-between gap-[1em]">
          <h2 className="font-display text-[1.5em] font-semibold">
            {standings.length === 0
              ? t("tournaments.nobodyHasJoinedYet")
              : t("tournaments.playersIn", { players: standings.length })}
          </h2>
          {viewerId !== undefined && organiser?.id === viewerId && (
            <Button
              tone="main"
              className="px-[1.5em]! py-[0.3em] text-[1.2em]!"
              disabled={isBusy || standings.length < 2}
              onClick={() => run(() => api().tournament.start.mutate({ id }))}
            >
              {t("tournaments.start")}
            </Button>
          )}
        </div>
        <Fault>{fault}</Fault>
        <ul className={clsx("grid min-h-0 gap-[0.25em] overflow-hidden", style)}>
          {standings.slice(-most).map(({ playerId, name }) => (
            <li key={playerId} className="card truncate px-[0.5em] py-[0.05em] font-semibold">
              <bdi translate="no">{name}</bdi>
            </li>
          ))}
        </ul>
        <p className="mt-auto text-muted">
          {describeTournament(t, tournament)}. {t.text(formatWords[tournament.format].summary)}
        </p>
      </div>
    </div>
  );
}
