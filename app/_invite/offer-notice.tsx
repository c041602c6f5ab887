"use client";

import { X } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { Offer } from "@/server/api/types";
import { api } from "../_api/connection";
import { useAction } from "../_api/use-action";
import { useSounds } from "../_shell/sounds";
import { termsOfOffer } from "./words";

export function OfferNotice({ offer }: { offer: Offer }): ReactNode {
  const { id, from, rematchOf } = offer;
  const { isBusy, fault, run } = useAction();
  const playSound = useSounds();
  const ring = useEffectEvent(() => playSound("found"));
  useEffect(() => ring(), []);

  return (
    <Notice>
      <span className="min-w-0 py-0.5">
        <span className="block truncate">
          {from} {rematchOf ? "wants a rematch" : "invites you"}
        </span>
        <span className="block text-xs font-normal text-muted">{fault ?? termsOfOffer(offer)}</span>
      </span>
      <Button tone="main" disabled={isBusy} onClick={() => run(() => api().invitation.accept.mutate({ id }))}>
        Accept
      </Button>
      <Button
        tone="quiet"
        icon={X}
        aria-label="Decline"
        onClick={() => run(() => api().invitation.decline.mutate({ id }))}
      />
    </Notice>
  );
}
