"use client";

import { useRouter } from "next/navigation";
import { createContext, type ReactNode, use, useEffect, useEffectEvent, useRef, useState } from "react";
import type { Inputs, LobbyStatus } from "@/server/site/api-types";
import { api } from "../_api/client";
import { refusalIn } from "../_api/failures";
import { isSessionEndExpected, useViewer } from "../_shell/session";
import { useSounds } from "../_shell/sounds";
import { useWakeLock } from "../_shell/use-wake-lock";
import { useSearchPause } from "./use-search-pause";

type Search = {
  status: LobbyStatus;
  /** On the page's steady timer. Null for the status that the page was rendered with. */
  receivedAt: number | null;
  join(request: Inputs["lobby"]["join"]): Promise<LobbyStatus>;
  leave(): Promise<void>;
};

const Context = createContext<Search | null>(null);

export function useSearch(): Search {
  const search = use(Context);
  if (!search) throw new Error("useSearch needs the SearchProvider of the root layout.");
  return search;
}

/** Above every page, so that a search goes on while the player browses, and a found match takes over. */
export function SearchProvider({ initial, children }: { initial: LobbyStatus; children: ReactNode }): ReactNode {
  const router = useRouter();
  const viewer = useViewer();
  const [status, setStatus] = useState(initial);
  const [receivedAt, setReceivedAt] = useState<number | null>(null);
  const playSound = useSounds();
  useWakeLock(status.state !== "idle");
  useSearchPause(status);
  const knownMatchId = useRef(initial.state === "playing" ? initial.matchId : null);

  const onData = useEffectEvent((next: LobbyStatus) => {
    setStatus(next);
    setReceivedAt(performance.now());
    if (next.state !== "playing" || next.matchId === knownMatchId.current) return;
    knownMatchId.current = next.matchId;
    playSound("found");
    router.push(`/match/${next.matchId}`);
  });

  const onError = useEffectEvent((error: unknown) => {
    // A guest's session ends by signing in, and a refresh would race the page load that follows.
    if (refusalIn(error)?.reason === "signed_out" && viewer?.kind === "member" && !isSessionEndExpected())
      router.refresh();
  });

  const viewerId = viewer?.id;
  useEffect(() => {
    if (viewerId) return api().lobby.watch.subscribe(undefined, { onData, onError }).unsubscribe;
  }, [viewerId]);

  // The subscription alone sets the status: an answer could be older than a message that overtook it.
  const search: Search = {
    status: viewer ? status : { state: "idle" },
    receivedAt,
    join: (request) => api().lobby.join.mutate(request),
    async leave() {
      await api().lobby.leave.mutate();
    },
  };
  return <Context value={search}>{children}</Context>;
}
