"use client";

import { createContext, type ReactNode, use, useState } from "react";
import { api } from "@/app/_api/client";
import { useSubscription } from "@/app/_api/use-subscription";
import { useViewer } from "@/app/_shell/session";
import type { Offer } from "@/server/site/api-types";

const Context = createContext<readonly Offer[]>([]);

/** Invitations by and to the player, the newest first. */
export function useOffers(): readonly Offer[] {
  return use(Context);
}

export function OffersProvider({ children }: { children: ReactNode }): ReactNode {
  const [offers, setOffers] = useState<readonly Offer[]>([]);
  useSubscription(api().invitation.watch, undefined, { isWanted: useViewer() !== null, onData: setOffers });
  return <Context value={offers}>{children}</Context>;
}
