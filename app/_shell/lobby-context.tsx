"use client";

import { useRouter } from "next/navigation";
import { createContext, type ReactNode, use, useEffect, useEffectEvent, useRef, useState } from "react";
import type { Inputs, LobbyStatus, Offer } from "@/server/api/types";
import { keepWatching } from "../_api/calls";
import { api } from "../_api/connection";
import { isSessionEndExpected, useViewer } from "./session";
import { useSounds } from "./sounds";
import { useSearchPause } from "./use-search-pause";
import { useWakeLock } from "./use-wake-lock";

type Lobby = {
  status: LobbyStatus;
  /** On the page's steady timer. Null for the status that the page was rendered with. */
  receivedAt: number | null;
  /** Invitations by and to the player, the newest first. */
  offers: readonly Offer[];
  join(request: Inputs["lobby"]["join"]): Promise<LobbyStatus>;
  leave(): Promise<void>;
};

const Context = createContext<Lobby | null>(null);

export function useLobby(): Lobby {
  const lobby = use(Context);
  if (!lobby) throw new Error("useLobby needs the LobbyProvider of the root layout.");
  return lobby;
}

/** Above every page, so that a search goes on while the player browses, and a found match takes over. */
export function LobbyProvider({ initial, children }: { initial: LobbyStatus; children: ReactNode }): ReactNode {
  const router = useRouter();
  const viewer = useViewer();
  const viewerId = viewer?.id;
  const isMember = viewer?.kind === "member";
  const [status, setStatus] = useState(initial);
  const [receivedAt, setReceivedAt] = useState<number | null>(null);
  const [offers, setOffers] = useState<Offer[]>([]);
  const playSound = useSounds();
  useWakeLock(status.state !== "idle");
  useSearchPause(status);
  const knownMatchId = useRef(initial.state === "playing" ? initial.matchId : null);

  const onStatus = useEffectEvent((next: LobbyStatus) => {
    setStatus(next);
    setReceivedAt(performance.now());
    if (next.state !== "playing" || next.matchId === knownMatchId.current) return;
    knownMatchId.current = next.matchId;
    playSound("found");
    router.push(`/match/${next.matchId}`);
  });

  useEffect(() => {
    if (!viewerId) return;
    return keepWatching<LobbyStatus>(
      (observer) => api().lobby.watch.subscribe(undefined, observer),
      onStatus,
      // A guest's session ends by signing in, and a refresh would race the page load that follows.
      ({ reason }) => reason === "signed_out" && isMember && !isSessionEndExpected() && router.refresh(),
    );
  }, [viewerId, isMember, router]);

  useEffect(() => {
    if (!viewerId) return;
    return keepWatching<Offer[]>((observer) => api().invitation.watch.subscribe(undefined, observer), setOffers);
  }, [viewerId]);

  // The subscription alone sets the status: an answer could be older than a message that overtook it.
  const lobby: Lobby = {
    status: viewerId ? status : { state: "idle" },
    receivedAt,
    offers,
    join: (request) => api().lobby.join.mutate(request),
    async leave() {
      await api().lobby.leave.mutate();
    },
  };
  return <Context value={lobby}>{children}</Context>;
}
