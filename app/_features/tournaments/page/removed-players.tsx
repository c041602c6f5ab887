"use client";

import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { useAction } from "@/app/_api/use-action";
import type { Tournament } from "@/app/_features/tournaments/types";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Fault } from "@/components/ui/fault";
import type { Outputs } from "@/server/site/api-types";

/** For the organiser, who can undo a removal here. */
export function RemovedPlayers({ tournament: { id, removedCount } }: { tournament: Tournament }): ReactNode {
  const t = useWords();
  const [removed, setRemoved] = useState<Outputs["tournament"]["removedPlayers"] | null>(null);
  const { isBusy, fault, run } = useAction();
  if (removedCount === 0) return null;
  const close = (): void => setRemoved(null);

  return (
    <>
      <Button
        aria-haspopup="dialog"
        disabled={isBusy}
        onClick={() => run(() => api().tournament.removedPlayers.query({ id }).then(setRemoved))}
      >
        {t("tournaments.removedPlayersRemovedCount", { removedCount })}
      </Button>
      {removed ? (
        <Dialog title={t("tournaments.removedPlayers")} onClose={close}>
          <p className="text-sm text-muted">{t("tournaments.readmitNote")}</p>
          <ul className="mt-2 max-h-[50dvh] divide-y divide-line overflow-y-auto">
            {removed.map(({ playerId, name }) => (
              <li key={playerId} className="flex items-center justify-between gap-3 py-1.5">
                <bdi translate="no" className="wrap-anywhere min-w-0 font-semibold">
                  {name}
                </bdi>
                <Button
                  className="shrink-0"
                  aria-label={t("tournaments.bringBackName", { name })}
                  disabled={isBusy}
                  onClick={() => run(() => api().tournament.readmit.mutate({ id, playerId }).then(close))}
                >
                  {t("tournaments.bringBack")}
                </Button>
              </li>
            ))}
          </ul>
          <Fault>{fault}</Fault>
        </Dialog>
      ) : (
        <Fault>{fault}</Fault>
      )}
    </>
  );
}
