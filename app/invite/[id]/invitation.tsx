"use client";

import { type ReactNode, useState } from "react";
import { api } from "@/app/_api/client";
import { usePolled } from "@/app/_api/use-polled";
import type { Offer } from "@/server/site/api-types";
import { Closed } from "./closed";
import { Received } from "./received";
import { Sent } from "./sent";

export function Invitation({ initial, url }: { initial: Offer; url: string }): ReactNode {
  const polled = usePolled(initial, () => api().invitation.get.query({ id: initial.id }), 2000);
  const [closed, setClosed] = useState<Offer | null>(null);
  const offer = closed ?? polled;
  if (offer.state !== "open" || offer.role === "onlooker") return <Closed offer={offer} />;
  return offer.role === "inviter" ? (
    <Sent offer={offer} url={url} onClosed={setClosed} />
  ) : (
    <Received offer={offer} onClosed={setClosed} />
  );
}
