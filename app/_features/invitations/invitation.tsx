"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import { api } from "@/app/_api/client";
import { usePolled } from "@/app/_api/use-polled";
import type { Offer } from "@/server/site/api-types";
import { Closed } from "./closed";
import { Received } from "./received";
import { Sent } from "./sent";
import { WaitingForBot } from "./waiting-for-bot";

export function Invitation({ initial, url }: { initial: Offer; url: string }): ReactNode {
  const polled = usePolled(initial, () => api().invitation.get.query({ id: initial.id }), 2000);
  const [closed, setClosed] = useState<Offer | null>(null);
  const offer = closed ?? polled;
  const router = useRouter();
  // Goes to the match from here, since a bot may accept before this page has loaded and can hear of the start.
  const botMatchId = offer.isToBot && offer.role === "inviter" ? offer.matchId : null;
  useEffect(() => {
    if (botMatchId) router.replace(`/match/${botMatchId}`);
  }, [botMatchId, router]);

  if (offer.isToBot && offer.role === "inviter" && (botMatchId || offer.state === "open")) {
    return <WaitingForBot offer={offer} onClosed={setClosed} />;
  }
  if (offer.state !== "open" || offer.role === "onlooker") return <Closed offer={offer} />;
  return offer.role === "inviter" ? (
    <Sent offer={offer} url={url} onClosed={setClosed} />
  ) : (
    <Received offer={offer} onClosed={setClosed} />
  );
}
