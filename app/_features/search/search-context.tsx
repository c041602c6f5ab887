"use client";

import { useRouter } from "next/navigation";
import { createContext, type ReactNode, use, useRef, useState } from "react";
import { useWords } from "#words";
import { api, untilAnswered } from "@/app/_api/client";
import { messageFor, refusalIn } from "@/app/_api/failures";
import { useSubscription } from "@/app/_api/use-subscription";
import { useHold } from "@/app/_shell/holds";
import { isSessionEndExpected, useViewer } from "@/app/_shell/session";
import { useSounds } from "@/app/_shell/sounds";
import { useWakeLock } from "@/app/_shell/use-wake-lock";
import type { Inputs, LobbyStatus } from "@/server/site/api-types";
import { useSearchPause } from "./use-search-pause";

type SearchRequest = Inputs["lobby"]["join"];

/** Why the player is no longer searching or playing, when that was not their own doing. */
type Ending = { of: "match"; matchId: string } | { of: "search"; cause: string };

type Search = {
  status: LobbyStatus;
  /** On the page's steady timer. Null for the status that the page was rendered with. */
  receivedAt: number | null;
  ending: Ending | null;
  dismissEnding(): void;
  join(request: SearchRequest): Promise<LobbyStatus>;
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
  const t = useWords();
  const router = useRouter();
  const viewer = useViewer();
  const [status, setStatus] = useState(initial);
  const [receivedAt, setReceivedAt] = useState<number | null>(null);
  const [ending, setEnding] = useState<Ending | null>(null);
  const playSound = useSounds();
  const knownMatchId = useRef(initial.state === "playing" ? initial.matchId : null);
  /** The search that the player has not ended, and the attempt to take it up again if there is one. */
  const wanted = useRef<{ request: SearchRequest; resuming?: AbortController } | null>(null);

  function want(request: SearchRequest | null): void {
    wanted.current?.resuming?.abort();
    wanted.current = request && { request };
  }

  async function leave(): Promise<void> {
    want(null);
    // The answer sets the status too, since the subscription sends nothing if the search had lapsed already.
    const { state } = await api().lobby.leave.mutate();
    if (state === "idle") setStatus((shown) => (shown.state === "searching" ? { state } : shown));
  }

  function resume(request: SearchRequest): void {
    const resuming = new AbortController();
    want(null);
    wanted.current = { request, resuming };
    api()
      .lobby.join.mutate(request, untilAnswered(resuming.signal))
      .catch((error: unknown) => {
        if (resuming.signal.aborted) return;
        want(null);
        setStatus({ state: "idle" });
        setEnding({ of: "search", cause: t.text(messageFor(error)) });
      });
  }

  function onStatus(next: LobbyStatus, isAfterGap: boolean): void {
    // Rejoins after a gap in the connection: the server dropped the search, but the player is still waiting.
    if (next.state === "idle" && isAfterGap && wanted.current) {
      resume(wanted.current.request);
      return;
    }
    want(next.state === "searching" ? { ...wanted.current?.request, rules: next.rules } : null);
    setStatus(next);
    setReceivedAt(performance.now());
    if (next.state !== "idle") setEnding(null);
    else if (status.state === "playing" && !location.pathname.endsWith(status.matchId))
      setEnding({ of: "match", matchId: status.matchId });

    if (next.state !== "playing" || next.matchId === knownMatchId.current) return;
    knownMatchId.current = next.matchId;
    playSound("found");
    // A projector page stays up for the room. An organiser who also plays does so on another device.
    if (!document.querySelector("[data-projector]")) router.push(`/match/${next.matchId}`);
  }

  const hasJustStarted = useRef(false);
  useSubscription(api().lobby.watch, undefined, {
    isWanted: viewer !== null,
    onStarted() {
      hasJustStarted.current = true;
    },
    onData(next) {
      onStatus(next, hasJustStarted.current);
      hasJustStarted.current = false;
    },
    onError(error) {
      // Only a member's page is refreshed. A guest's session ends by signing in, which loads a page of its own.
      if (refusalIn(error)?.reason === "signed_out" && viewer?.kind === "member" && !isSessionEndExpected())
        router.refresh();
    },
  });

  useWakeLock(status.state !== "idle");
  useHold("reload", status.state === "searching");
  useSearchPause(status, { leave, resume });

  const search: Search = {
    status: viewer ? status : { state: "idle" },
    receivedAt,
    ending,
    dismissEnding: () => setEnding(null),
    // The subscription sets the status, and not the answer, which could be older than a message that overtook it.
    join(request) {
      want(request);
      return api()
        .lobby.join.mutate(request)
        .catch((error: unknown) => {
          want(status.state === "searching" ? { rules: status.rules } : null);
          throw error;
        });
    },
    leave,
  };
  return <Context value={search}>{children}</Context>;
}
