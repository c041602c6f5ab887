"use client";

import { createContext, type ReactNode, use, useEffect, useState } from "react";
import type { Offer } from "@/server/site/api-types";
import { api } from "../_api/client";
import { useViewer } from "../_shell/session";

const Context = createContext<readonly Offer[]>([]);

/** Invitations by and to the player, the newest first. */
export function useOffers(): readonly Offer[] {
  return use(Context);
}

export function OffersProvider({ children }: { children: ReactNode }): ReactNode {
  const viewerId = useViewer()?.id;
  const [offers, setOffers] = useState<readonly Offer[]>([]);
  useEffect(() => {
    if (viewerId) return api().invitation.watch.subscribe(undefined, { onData: setOffers }).unsubscribe;
  }, [viewerId]);
  return <Context value={offers}>{children}</Context>;
}
