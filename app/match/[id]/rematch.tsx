"use client";

import { RotateCcw, X } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { api } from "@/app/_api/client";
import type { Action } from "@/app/_api/use-action";
import { useOffers } from "@/app/_invite/offers-context";
import { whyCapped } from "@/app/_match/words";
import { Button } from "@/components/ui/button";
import type { Offer } from "@/server/site/api-types";

/** The latest offer to play this match again, from either side. */
export function useRematchOffer(matchId: string): Offer | undefined {
  return useOffers().find(({ rematchOf }) => rematchOf === matchId);
}

export function rematchNews(offer: Offer | undefined): string | null {
  if (offer?.state === "open") {
    const news = offer.role === "inviter" ? `Waiting for ${offer.to} to accept…` : `${offer.from} wants a rematch.`;
    return offer.capped ? `${news} ${whyCapped}` : news;
  }
  return offer?.state === "declined" && offer.role === "inviter" ? `${offer.to} declined the rematch.` : null;
}

export function Rematch({ matchId, action }: { matchId: string; action: Action }): ReactNode {
  const offer = useRematchOffer(matchId);
  const open = offer?.state === "open" ? offer : null;
  const ask = (): void => action.run(() => api().invitation.rematch.mutate({ matchId }));

  // An offer that is left behind would call its maker back from whatever they do next. It expires if this fails.
  const withdrawOwn = useEffectEvent(() => {
    if (open?.role === "inviter")
      api()
        .invitation.withdraw.mutate({ id: open.id })
        .catch(() => {});
  });
  useEffect(() => () => withdrawOwn(), []);

  const isWaiting = open?.role === "inviter";
  return (
    <>
      <Button
        tone={isWaiting ? "plain" : "main"}
        icon={isWaiting ? X : RotateCcw}
        onClick={isWaiting ? () => action.run(() => api().invitation.withdraw.mutate({ id: open.id })) : ask}
      >
        {open ? (isWaiting ? "Withdraw" : "Accept") : "Rematch"}
      </Button>
      {open?.role === "invitee" && (
        <Button onClick={() => action.run(() => api().invitation.decline.mutate({ id: open.id }))}>Decline</Button>
      )}
    </>
  );
}
