"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { api } from "@/app/_api/client";
import { useAction } from "@/app/_api/use-action";
import { PushSwitch } from "@/app/_features/inbox/push-switch";
import { RefreshOnNews } from "@/app/_features/inbox/refresh-on-news";
import { termsOf } from "@/app/_features/matches/words";
import { LobbyLink } from "@/app/_shell/lobby-link";
import { Board } from "@/components/board/board";
import { Button } from "@/components/ui/button";
import { Fault } from "@/components/ui/fault";
import { LinkBox } from "@/components/ui/link-box";
import { LocalDate } from "@/components/ui/local-date";
import { Page } from "@/components/ui/page";
import { roughDuration } from "@/components/ui/words";
import { rankedMeetingsADay } from "@/engine/ladder";
import type { FleetOnOffer } from "@/server/site/api-types";
import { waitingTitle } from "./words";

export function OwnFleet({ fleet, url }: { fleet: FleetOnOffer; url: string }): ReactNode {
  const router = useRouter();
  const { isBusy, fault, run } = useAction();
  return (
    <Page
      title={waitingTitle(fleet)}
      lead={`You can close the site. Once it is taken on, you are told, and have ${roughDuration(fleet.huntMs)} for your own hunt.`}
    >
      <RefreshOnNews />
      <div className="card grid items-start gap-5 p-4 sm:grid-cols-[minmax(0,1fr)_15rem] sm:p-5">
        <div className="grid grid-cols-1 gap-3">
          {fleet.for === "link" && (
            <LinkBox label="The fleet’s link" url={url} text="I have hidden a fleet. Hunt it whenever you like." />
          )}
          {fleet.capped && (
            <p className="text-sm font-medium text-signal">
              If it is taken on now, the match is unranked: you two have already played {rankedMeetingsADay} ranked
              matches in 24 hours.
            </p>
          )}
          <PushSwitch />
          <LobbyLink isMain={false} />
          <div className="flex items-center justify-between gap-3 border-t border-line pt-3 text-sm text-muted">
            <p>
              {termsOf(fleet)}. It lapses on <LocalDate time={fleet.expiresAt} />.
            </p>
            <Button
              className="text-ink"
              disabled={isBusy}
              onClick={() => run(() => api().anytime.withdraw.mutate({ id: fleet.id }).then(router.refresh))}
            >
              Withdraw
            </Button>
          </div>
          <Fault>{fault}</Fault>
        </div>
        <div className="mx-auto w-full max-w-60">
          <Board label="Your waters" ships={fleet.fleet ?? []} />
        </div>
      </div>
    </Page>
  );
}
