"use client";

import { WifiOff } from "lucide-react";
import { usePathname } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { Notice, NoticeStack } from "@/components/ui/notice";
import { useIsDisconnected } from "../_api/connection";
import { useAction } from "../_api/use-action";
import { OfferNotice } from "../_invite/offer-notice";
import { useLobby } from "./lobby-context";

/** A connection that is back within this time is not worth a word. */
const quietMs = 800;

/** What a player must know on any page. */
export function Notices(): ReactNode {
  const { status, offers, leave } = useLobby();
  const path = usePathname();
  const action = useAction();
  // An invitation's own page, and the result of the match to be played again, have the offer already.
  const offer = offers.find(
    ({ id, role, state, rematchOf }) =>
      role === "invitee" && state === "open" && path !== `/invite/${id}` && path !== `/match/${rematchOf}`,
  );
  const isAway = path !== "/";
  return (
    <NoticeStack>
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
      {status.state !== "playing" && offer && <OfferNotice key={offer.id} offer={offer} />}
    </NoticeStack>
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
