"use client";

import { WifiOff } from "lucide-react";
import { usePathname } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { useIsDisconnected } from "../_api/connection";
import { useAction } from "../_api/use-action";
import { useLobby } from "./lobby-context";

/** A connection that is back within this time is not worth a word. */
const quietMs = 800;

/** What a player must know on any page. The notices float, so that they move nothing. */
export function Notices(): ReactNode {
  const { status, leave } = useLobby();
  const path = usePathname();
  const action = useAction();
  const isAway = path !== "/";
  return (
    <div
      role="status"
      className="pointer-events-none fixed inset-x-0 top-1 z-40 grid justify-items-center gap-1 px-2 lg:top-auto lg:bottom-3"
    >
      <ConnectionNotice />
      {isAway && status.state === "searching" && (
        <Notice>
          Searching for an opponent…
          <Button tone="quiet" onClick={() => action.run(leave)}>
            Cancel
          </Button>
        </Notice>
      )}
      {isAway && status.state === "playing" && !path.endsWith(status.matchId) && (
        <Notice>
          Your clock is running.
          <ButtonLink tone="main" href={`/match/${status.matchId}`}>
            Back to the match
          </ButtonLink>
        </Notice>
      )}
    </div>
  );
}

function Notice({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="pointer-events-auto flex min-h-11 items-center gap-3 rounded-card border border-edge bg-surface py-0.5 pr-1 pl-4 text-sm font-medium shadow-lg">
      {children}
    </div>
  );
}

function ConnectionNotice(): ReactNode {
  const isDisconnected = useIsDisconnected();
  const [isShown, setIsShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsShown(isDisconnected), isDisconnected ? quietMs : 0);
    return () => clearTimeout(timer);
  }, [isDisconnected]);

  if (!isShown) return null;
  return (
    <Notice>
      <WifiOff size={18} className="text-signal" />
      <span className="pr-3">Connection lost. Reconnecting…</span>
    </Notice>
  );
}
